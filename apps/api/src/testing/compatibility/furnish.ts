import { readdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { type Flow, readFlow } from '@signalbox/graph';
import { bodyOf, type Untyped } from '../client.ts';
import type { TestServer } from '../test-server.ts';
import { furnishTeam } from './furnish-team.ts';

/** The dump's stored secrets open with this. */
export const FIXTURE_SECRET = 'the secret of the fixtures, and of nothing else';

/** What an installation held when it was dumped. */
export interface Contents {
  /** By path, what the API answered. A later version may add to it. */
  answers: Record<string, unknown>;
  apiKey: string;
  /** A rehearsal that waits for its tester. */
  pausedRun: string;
  /** A real run that waits for a review. */
  waitingRun: string;
}

const REVIEWED: Flow = {
  formatVersion: 1,
  name: 'Reviewed',
  steps: [
    { id: 'ask', type: 'review' },
    { id: 'done', type: 'set', values: { paid: true } },
  ],
  connections: [{ id: 'yes', from: 'ask', to: 'done', exit: 'approved' }],
};

/** Fills an installation with some of everything, from the flow files in a folder. Nothing outside it is called. */
export async function furnish(server: TestServer, folder: string): Promise<Contents> {
  const admin = await server.as('admin');
  const send = (method: string, path: string, body?: object): Promise<Untyped> =>
    bodyOf(admin.send(method, `/api${path}`, body));
  const paths = ['/people', '/flows', '/gateway/agents', '/tools/settings', '/models/settings', '/run-retention'];
  const keepRun = async ({ id }: { id: string }): Promise<string> => {
    await send('GET', `/runs/${id}?wait=50`);
    paths.push(`/runs/${id}`, `/runs/${id}/events`);
    return id;
  };

  await server.as('tester');
  await send('PUT', '/run-retention', { runDays: null, previewDays: null, idleChatHours: null });
  await send('PUT', '/models/settings', {
    baseUrl: 'https://models.invalid/v1',
    apiKey: 'a model key',
    defaultModel: 'main',
    timeoutSeconds: 60,
  });
  await send('PUT', '/tools/credentials/shop', { kind: 'bearer', host: 'shop.invalid', label: '', secret: 'a token' });
  await send('POST', '/knowledge', { slug: 'terms', name: 'Terms' });
  await send(
    'POST',
    '/knowledge/terms/files?name=refunds.md',
    new Blob(['Refunds take five days.'], { type: 'text/markdown' }),
  );
  paths.push('/knowledge/terms/search?query=refunds');

  let pausedRun = '';
  for (const fileName of (await readdir(folder)).sort()) {
    const text = await readFile(join(folder, fileName), 'utf8');
    const { id, revision, draft, isPolicy } = await send('POST', '/flows/import', { text, fileName });
    await send('POST', `/flows/${id}/versions`, { document: draft, revision });
    await send('POST', `/flows/${id}/${isPolicy ? 'activate' : 'publish'}`, { version: 1 });
    paths.push(`/flows/${id}`, `/flows/${id}/versions/1`);
    const [script] = readFlow(text).tests ?? [];
    const rehearse = (order: object): Promise<string> =>
      send('POST', `/flows/${id}/previews`, { mode: 'rehearsal', ...order }).then(keepRun);
    await rehearse({ script });
    if (parse(fileName).name === 'pipeline') pausedRun = await rehearse({ input: script?.input });
  }

  const reviewed = await server.publish(REVIEWED);
  const waitingRun = await keepRun(await send('POST', `/flows/${reviewed.id}/runs`));
  const agent = await send('POST', '/gateway/agents', { slug: 'support', name: 'Support' });
  const call = { tool: 'issue_refund', server: 'payments', args: { amount: 900, currency: 'USD' } };
  await keepRun(await bodyOf(server.withKey(agent.key).post('/api/decisions', call)));
  const { key: apiKey } = await send('POST', '/keys', { name: 'Nightly job' });
  paths.push(...(await furnishTeam(server)), '/keys', '/audit');

  const answers: Contents['answers'] = {};
  for (const path of paths) answers[`/api${path}`] = await send('GET', path);
  return { answers, apiKey, pausedRun, waitingRun };
}
