import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { eventually } from '../../testing/policies.ts';
import { flowOf, post, RunWatcher, task } from '../../testing/runs.ts';
import { speechModels } from '../models/speech-models.ts';
import { savedWebhook } from '../tools/whatsapp-account.ts';

const allowed = await startHttpServer(({ path }) => ({ status: 200, body: path }));
const other = await startHttpServer(() => ({ status: 200, body: 'Reached' }));
const server = await serverForFile([allowed, other], {
  SIGNALBOX_ALLOWED_HOSTS: allowed.host,
  OPENAI_BASE_URL: allowed.url,
  OPENAI_MODEL: 'small',
});
const admin = await server.as('admin');
const developer = await server.as('developer');

const add = (name: string, value: unknown) => bodyOf(admin.post('/api/variables', { name, value }));
const change = (name: string, value: unknown) => bodyOf(admin.put(`/api/variables/${name}`, { value }));
const set = (id: string, values: object) => ({ id, type: 'set', values });
const run = (id: string) => bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, {}));
const reaches = (watcher: RunWatcher, status: string) =>
  eventually(async () => expect(await watcher.atRest()).toMatchObject({ status }));
const save = async (document: object) => {
  const flow = await server.createFlow(document as never);
  await bodyOf(admin.post(`/api/flows/${flow.id}/versions`, { document }));
  return { ...flow, publish: () => admin.post(`/api/flows/${flow.id}/publish`, { version: 1 }) };
};

test('a flow is published only with its variables, which then stay, and an address keeps the guard', async () => {
  const flow = await save(flowOf([post('send', '{{env.SHOP}}/orders')]));
  expect((await flow.publish()).body.error).toMatchObject({
    code: 'unset-variables',
    details: { variables: ['SHOP'] },
  });
  await add('SHOP', `${allowed.url}/v2`);
  expect((await admin.post('/api/variables', { name: 'SHOP', value: 1 })).status).toBe(409);
  await bodyOf(flow.publish());
  expect(JSON.stringify(await run(flow.id))).toContain('/v2/orders');
  await change('SHOP', other.url);
  expect(JSON.stringify(await run(flow.id))).toContain('private');
  expect(other.requests).toEqual([]);
  expect((await admin.delete('/api/variables/SHOP')).body.error.code).toBe('in-use');
  await bodyOf(admin.delete(`/api/flows/${flow.id}/publish`));
  expect((await admin.delete('/api/variables/SHOP')).status).toBe(204);
});

test("a waiting run keeps its values, and only a rehearsal takes a script's", async () => {
  await add('LIMIT', 50);
  const flow = await server.createFlow(
    flowOf([set('first', { a: 1 }), set('then', { twice: '{{= env.LIMIT * 2 }}' })]),
  );
  const preview = async (body: object) =>
    new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flow.id}/previews`, body)));
  const script = { env: { LIMIT: 7 } };
  const real = await preview({ mode: 'real', script, breakpoints: ['then'] });
  await reaches(real, 'paused');
  await change('LIMIT', 60);
  await real.post('debug', { action: 'continue' });
  const watchers = [real, await preview({ mode: 'rehearsal', script }), await preview({ mode: 'rehearsal' })];
  const written = watchers.map(async (watcher) => {
    await reaches(watcher, 'completed');
    return (await watcher.events('wrote')).at(-1).value;
  });
  expect(await Promise.all(written)).toEqual([100, 14, 120]);
});

test('"Used by" tells the draft from the published version, and only counts hidden flows', async () => {
  await add('REGION', 'eu');
  const published = await save(flowOf([set('note', { region: '{{env.REGION}}' })], { name: 'Live' }));
  await bodyOf(published.publish());
  await bodyOf(
    admin.post(`/api/flows/${published.id}/versions`, {
      document: flowOf([set('note', { a: 1 })], { name: 'Live' }),
      revision: (await bodyOf(admin.get(`/api/flows/${published.id}`))).revision,
    }),
  );
  const steps = [
    post('send', 'https://{{env.REGION}}.example', { auth: 'shop' }),
    { id: 'find', type: 'action', tool: 'crm.find' },
    { id: 'call', type: 'flow', flow: published.slug },
    task('write'),
  ];
  const hidden = await server.createFlow(flowOf(steps, { name: 'Payroll' }));
  const folder = await bodyOf(admin.post('/api/folders', { name: 'Limited', people: [] }));
  await bodyOf(admin.post('/api/flows/move', { flowIds: [hidden.id], folderId: folder.id }));

  const { used } = await bodyOf(admin.get('/api/used-by'));
  const ofHidden = used.filter(({ flows }: { flows: { id: string }[] }) => flows.some(({ id }) => id === hidden.id));
  expect(ofHidden.map(({ kind, name }: Record<string, string>) => `${kind} ${name}`).sort()).toEqual([
    ...['credential shop', `flow ${published.slug}`, 'model main::small', 'provider main', 'server crm'],
    ...['tool crm.find', 'tool http', 'variable REGION'],
  ]);
  const seen = await developer.get('/api/used-by');
  expect(seen.body.used).toContainEqual({
    ...{ kind: 'variable', name: 'REGION', hidden: 1, features: [] },
    flows: [{ id: published.id, name: 'Live', inDraft: false, inPublished: true }],
  });
  expect(seen.text).not.toMatch(new RegExp(`Payroll|${hidden.id}|crm`));
});

test('"Used by" has a review that names a Slack channel, and what the settings name', async () => {
  const { db } = server.services;
  const path = [{ if: { expression: 'true' }, else: [{ slackChannel: '#finance' }] }];
  const flow = await server.createFlow(flowOf([{ id: 'ask', type: 'review', path }], { name: 'Asking' }));
  await savedWebhook.write(db, { sealedAppSecret: '', verifyTokenHash: null, flowId: flow.id });
  await speechModels.write(db, { listening: { provider: 'main', model: 'ears' }, speaking: null });
  expect((await bodyOf(admin.get('/api/used-by'))).used).toEqual(
    expect.arrayContaining(
      [
        { kind: 'tool', name: 'slack', flows: [expect.objectContaining({ name: 'Asking' })] },
        { kind: 'flow', name: flow.slug, features: ['WhatsApp chats'] },
        { kind: 'provider', name: 'main', features: ['Listening in chats'] },
      ].map((usage) => expect.objectContaining(usage)),
    ),
  );
});
