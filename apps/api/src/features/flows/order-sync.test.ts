import { readFileSync } from 'node:fs';
import { readFlow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test, vi } from 'vitest';
import { installedPath } from '../../installed-path.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { RunWatcher } from '../../testing/runs.ts';

const sent = (path: string, text = '') =>
  outside.requests.filter((request) => request.path === path && request.body.includes(text));

/** The warehouse takes A1042 at the third attempt, and no other order at all. */
const outside = await startHttpServer(({ path, body }) => {
  if (path !== '/warehouse/orders') return { body: { state: 'packed' } };
  const takesIt = body.includes('A1042') && sent(path, 'A1042').length === 3;
  return takesIt ? { status: 201 } : { status: 503, headers: { 'retry-after': '0' }, body: 'Busy' };
});
const server = await serverForFile([outside], { SIGNALBOX_ALLOWED_HOSTS: outside.host });
const admin = await server.as('admin');

const example = readFileSync(installedPath('examples/order-sync.yaml'), 'utf8');
const flow = await server.publish(readFlow(example.replaceAll(/https:\/\/(\w+)\.example\.com/g, `${outside.url}/$1`)));
const hook = await bodyOf(admin.post(`/api/flows/${flow.id}/webhook-secret`, { step: 'placed' }));
const place = (order: string) =>
  bodyOf(server.withKey(hook.secret).post(`${hook.path}?wait=50`, { order, email: 'ada@example.com' }));

test('an order reaches a busy warehouse, and the customer hears of it after two hours', async () => {
  const run = new RunWatcher(admin, { id: (await place('A1042')).id, flowId: flow.id });
  const minutesLeft = async () =>
    Math.round((Date.parse((await server.services.runs.summary(run.id)).waitingUntil ?? '') - Date.now()) / 60_000);
  await vi.waitUntil(async () => (await minutesLeft()) > 100, 30_000);
  expect(await minutesLeft()).toBeOneOf([119, 120]);
  const keys = sent('/warehouse/orders', 'A1042').map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual(Array(3).fill(`${run.id}-send@1.tool.1`));
  expect(sent('/mail/messages')).toEqual([]);

  await bodyOf(run.post('skip', {}));
  await expect.poll(() => run.atRest(), { timeout: 30_000 }).toMatchObject({ status: 'completed', failures: 0 });
  expect(sent('/mail/messages').map(({ body }) => JSON.parse(body))).toEqual([
    { to: 'ada@example.com', text: 'Your order A1042 is packed.' },
  ]);
  expect(sent('/chat/hooks/alerts', run.id)).toEqual([]);
});

test('a warehouse that stays down fails the run, and the team gets a link to it', async () => {
  const { id } = await place('A1043');
  await expect
    .poll(() => sent('/chat/hooks/alerts').map(({ body }) => JSON.parse(body).text), { timeout: 30_000 })
    .toEqual([expect.stringMatching(`^Order sync failed: .*503.* http.*/runs/${id}$`)]);
  expect((await server.services.runs.summary(id)).status).toBe('failed');
  expect(sent('/warehouse/orders', 'A1043')).toHaveLength(4);
  expect(sent('/mail/messages', 'A1043')).toEqual([]);
});
