import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, RunWatcher } from '../../testing/runs.ts';

const outside = await startHttpServer(() => ({}));
const server = await serverForFile([outside], { SIGNALBOX_ALLOWED_HOSTS: outside.host });
const admin = await server.as('admin');

const all = { id: 'all', type: 'each', over: 'input.orders', as: 'order', collect: '{{sent}}' };
const body = [
  { id: 'big', type: 'condition', when: { expression: 'stm.order.total > 100' } },
  { id: 'check', type: 'review', name: 'Check' },
  post('send', `${outside.url}/{{order.id}}`),
  { id: 'mark', type: 'set', values: { sent: '{{order.id}}' } },
];
const connections = [
  { id: 'yes', from: 'big', to: 'check', exit: 'yes' },
  { id: 'no', from: 'big', to: 'send', exit: 'no' },
  { id: 'approved', from: 'check', to: 'send', exit: 'approved' },
  { id: 'then', from: 'send', to: 'mark' },
];
const flow = flowOf([all, ...body.map((step) => ({ ...step, parent: 'all' }))], { connections });
const orders = [20, 900, 30, 500].map((total, place) => ({ id: `o${place}`, total }));

test('a list waits at the review of each item, which is shown that item alone, and sends each once', async () => {
  const { id } = await server.publish(flow);
  const run = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs`, { input: { orders } })));
  for (const [place, decision] of [[1, 'approved'] as const, [3, 'denied'] as const]) {
    expect((await run.atRest()).status).toBe('waiting');
    const [{ id: reviewId }] = (await bodyOf(admin.get('/api/reviews'))).reviews;
    expect(await bodyOf(admin.get(`/api/reviews/${reviewId}`))).toMatchObject({
      title: `Check (item ${place + 1})`,
      input: { item: orders[place] },
      decisions: [{ name: 'big', verdict: 'true' }],
    });
    await bodyOf(admin.post(`/api/reviews/${reviewId}/decision`, { decision }));
  }
  expect(await run.atRest()).toMatchObject({ status: 'completed', result: ['o0', 'o1', 'o2'] });
  expect(outside.requests.map(({ path, headers }) => [path, headers['idempotency-key']])).toEqual(
    [0, 1, 2].map((place) => [`/o${place}`, `${run.id}-all@1[${place}]/send@1.tool.1`]),
  );

  const traffic = await bodyOf(admin.get(`/api/flows/${id}/traffic?since=2000-01-01T00:00:00Z`));
  expect(traffic.counts).toEqual(['approved', 'no', 'then', 'yes'].map((id) => ({ id, taken: 1, undecided: 0 })));
});

test('a breakpoint in a body stops every item, or the one that it names', async () => {
  const { id } = await server.publish(flow);
  const script = { replies: { 'all/send': [{ result: 1 }] }, reviews: { 'all/check': 'approved' } };
  const setup = { mode: 'rehearsal', input: { orders }, script, breakpoints: ['mark'] };
  const run = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/previews`, setup)));
  for (const breakpoints of [['mark'], ['all[3]/mark'], []]) {
    await run.atRest();
    await run.post('debug', { action: 'continue', breakpoints });
  }
  expect((await run.atRest()).result).toEqual(['o0', 'o1', 'o2', 'o3']);
  expect((await run.events('run-paused')).map(({ step }) => step)).toEqual([
    'all[0]/mark',
    'all[1]/mark',
    'all[3]/mark',
  ]);
});
