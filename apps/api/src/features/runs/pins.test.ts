import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { beforeEach, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, RunWatcher } from '../../testing/runs.ts';

const shop = await startHttpServer(() => ({ body: { total: 30 } }));
const server = await serverForFile([shop], { SIGNALBOX_ALLOWED_HOSTS: shop.host });
const developer = await server.as('developer');
beforeEach(() => void shop.requests.splice(0));

const orders = flowOf([
  post('order', `${shop.url}/order`),
  { id: 'keep', type: 'set', values: { total: '{{order.body.total}}' } },
]);
const MARK = 987654321;
const pinned = { order: { body: { total: MARK } } };
const given = { stm: [{ name: 'order', value: pinned.order }], earlier: [] };

const watch = async (started) => new RunWatcher(developer, await bodyOf(started));
const preview = (id: string, body: object, by = developer) =>
  by.post(`/api/flows/${id}/previews`, { mode: 'real', ...body });

test('a pin serves the preview that it is sent with, and no real run, version or other preview', async () => {
  const { id } = await server.publish(orders);
  const tried = await watch(preview(id, { pinned }));
  expect(await tried.atRest()).toMatchObject({ status: 'completed', stm: { total: MARK } });
  const again = await watch(tried.post('again'));
  expect(await again.atRest()).toMatchObject({ source: 'preview', stm: { total: MARK } });
  expect(await (await watch(preview(id, {}))).atRest()).toMatchObject({ status: 'paused' });
  expect(shop.requests).toEqual([]);

  const real = await watch(developer.post(`/api/flows/${id}/runs`, { pinned, given, standIns: { pinned, given } }));
  expect(await real.atRest()).toMatchObject({ source: 'manual', stm: { total: 30 } });
  expect(shop.requests).toHaveLength(1);
  for (const path of [`flows/${id}`, `flows/${id}/versions/1`, `runs/${real.id}/events`])
    expect(JSON.stringify(await bodyOf(developer.get(`/api/${path}`)))).not.toContain(String(MARK));
});

test("a policy's decision takes no pin, in a preview or in earnest", async () => {
  const policy = flowOf([
    { id: 'asked', type: 'trigger', kind: 'request' },
    post('order', `${shop.url}/order`),
    { id: 'yes', type: 'end', outcome: 'approve' },
  ]);
  const { id } = await server.publish(policy, { activate: true });
  expect((await preview(id, { pinned })).body.error.message).toContain('takes no pins');
  expect((await preview(id, { alone: { step: 'order', given } })).body.error.message).toContain('decides as a whole');

  const admin = await server.as('admin');
  const { key } = await bodyOf(admin.post('/api/gateway/agents', { name: 'Buyer', slug: 'buyer' }));
  const decide = (body: object) => server.withKey(key).post('/api/decisions', { tool: 'buy', ...body });
  expect((await decide({ pinned })).status).toBe(400);
  await bodyOf(decide({}));
  expect(shop.requests).toHaveLength(1);
});

test('a step runs alone on what it is given, asks before it acts, and minds only its own errors', async () => {
  const send = post('send', `${shop.url}/send`, { body: { total: '{{order.body.total}}' } });
  const broken = { id: 'later', type: 'each', over: '1 +' };
  const { id } = await server.createFlow(flowOf([...orders.steps, send, broken]));
  const run = await watch(preview(id, { alone: { step: 'send', given } }));
  expect(await run.atRest()).toMatchObject({ status: 'paused' });
  expect(shop.requests).toEqual([]);
  const [{ call }] = await run.events('call-held');
  await run.post('permissions', { call, allow: true });
  expect(await run.atRest()).toMatchObject({ status: 'completed', steps: [{ step: 'send' }] });
  expect(shop.requests).toMatchObject([{ path: '/send', body: `{"total":${MARK}}` }]);

  expect((await preview(id, { alone: { step: 'later', given } })).body.error.code).toBe('has-errors');
  expect((await preview(id, { alone: { step: 'gone', given } })).body.error.message).toContain('no step "gone"');
});

test('a tester has neither, and a pin that does not fit is refused', async () => {
  const { id } = await server.createFlow(orders);
  const tester = await server.as('tester');
  expect((await preview(id, { pinned }, tester)).status).toBe(403);
  expect((await preview(id, { alone: { step: 'order', given } }, tester)).status).toBe(403);
  expect((await preview(id, { pinned: { keep: {} } })).body.error.message).toContain('no result to pin');
});
