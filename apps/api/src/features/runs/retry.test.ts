import { never, startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { beforeEach, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, RunWatcher, task } from '../../testing/runs.ts';

const broken = new Set<string>();
const hanging = new Set<string>();
const service = await startHttpServer(({ path }) => {
  if (hanging.has(path)) return never();
  if (broken.has(path)) return { status: 400, body: 'Not now' };
  return { body: { path, list: broken.has('first') ? ['b'] : ['a', 'b'] } };
});
const model = await startModelServer(() => 'Done');
const server = await serverForFile([service, model], { OPENAI_BASE_URL: model.url });
const admin = await server.as('admin');
await bodyOf(admin.put('/api/tools/hosts/127.0.0.1'));
beforeEach(() => {
  broken.clear();
  hanging.clear();
  service.requests.length = 0;
  model.requests.length = 0;
});

const STOP = { settings: { onFailure: 'stop' } };
const send = (id: string, args = {}, path = id) => post(id, `${service.url}/${path}`, args);
const sent = () => service.requests.map(({ path }) => path.slice(1));
const run = (id: string, input = {}) => bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, { input }));
const retry = async ({ id }, options = {}) =>
  new RunWatcher(admin, await bodyOf(admin.post(`/api/runs/${id}/retry`, options))).atRest();

test('what succeeded is not sent again, however often the run is retried', async () => {
  const steps = [task('think'), send('charge', { body: { at: '{{= now() }}' } }), send('ship'), send('mail')];
  const { id } = await server.publish(flowOf(steps, STOP));
  broken.add('/ship').add('/mail');
  const first = await run(id);
  broken.delete('/ship');
  const second = await retry(first);
  broken.clear();
  const third = await retry(second);
  expect([first.status, second.status, third.status]).toEqual(['failed', 'failed', 'completed']);
  expect(sent()).toEqual(['charge', 'ship', 'ship', 'mail', 'mail']);
  expect(model.requests).toHaveLength(1);
  expect(third).toMatchObject({ source: 'retry', stm: { think: 'Done', charge: first.stm.charge } });

  expect((await retry(first)).id).toBe(second.id);
  expect(await bodyOf(admin.get(`/api/runs/${second.id}/retry`))).toEqual({
    retryOf: first.id,
    retriedAs: third.id,
    isRetriable: false,
  });
  expect((await admin.post(`/api/runs/${third.id}/retry`)).body.error.message).toBe('Nothing failed in this run.');
  expect(sent()).toHaveLength(5);
});

test('the published version goes on from the failed step, even where it would have charged otherwise', async () => {
  const { id } = await server.publish(flowOf([send('charge', { body: { sum: 1 } }), send('ship', {}, 'typo')], STOP));
  broken.add('/typo');
  const first = await run(id);
  await server.publish(flowOf([send('charge', { body: { sum: 2 } }), send('ship')], STOP), { id });
  const second = await retry(first, { version: 'published' });
  expect([second.status, second.version, sent()]).toEqual(['completed', 2, ['charge', 'typo', 'ship']]);
  expect(await new RunWatcher(admin, second).events('answer-kept')).toMatchObject([{ differs: true }]);
});

test('a retry that stops early hands on what it never came to', async () => {
  const { id } = await server.publish(flowOf([send('log'), send('charge')]));
  broken.add('/log');
  const first = await run(id);
  await server.publish(flowOf([send('log'), send('charge')], STOP), { id });
  const second = await retry(first, { version: 'published' });
  broken.clear();
  expect((await retry(second)).status).toBe('completed');
  expect(sent()).toEqual(['log', 'charge', 'log', 'log']);
});

test('a call of unknown outcome is sent again only when asked, and then with its first key', async () => {
  const { id } = await server.publish(flowOf([send('charge', { timeout: 0.2 })], STOP));
  hanging.add('/charge');
  const first = await run(id);
  hanging.clear();
  const second = await retry(first);
  expect([second.status, second.message, sent()]).toEqual(['failed', expect.stringContaining('unknown'), ['charge']]);
  expect((await retry(second, { resendUnknown: true })).status).toBe('completed');
  const [one, other] = service.requests.map(({ headers }) => headers['idempotency-key']);
  expect([one, other]).toEqual([expect.stringContaining(first.id), one]);
});

test('items are known by their values, so a list that comes out longer repeats none and skips none', async () => {
  const steps = [
    send('first'),
    { id: 'all', type: 'each', over: "['b'] if exists(stm.first.error) else stm.first.body.list" },
    { ...send('pay', { body: { nth: '{{stm.index}}' } }, 'pay/{{stm.item}}'), parent: 'all' },
  ];
  const { id } = await server.publish(flowOf(steps));
  broken.add('/first');
  const first = await run(id);
  broken.clear();
  const second = await retry(first);
  expect(sent()).toEqual(['first', 'pay/b', 'first', 'pay/a']);
  expect(second.stm.all.map(({ body }) => body.path)).toEqual(['/pay/a', '/pay/b']);
});

test('an approval is kept where nothing before it changed, and asked for again where something did', async () => {
  const connections = [
    { id: 'a', from: 'look', to: 'check' },
    { id: 'b', from: 'check', to: 'pay', exit: 'approved' },
  ];
  const { id } = await server.publish(
    flowOf([send('look'), { id: 'check', type: 'review' }, send('pay')], { connections }),
  );
  const approved = async () => {
    const waiting = await run(id);
    const [review] = (await bodyOf(admin.get('/api/reviews'))).reviews;
    await bodyOf(admin.post(`/api/reviews/${review.id}/decision`, { decision: 'approved' }));
    await expect.poll(async () => (await new RunWatcher(admin, waiting).atRest()).status).toBe('completed');
    broken.clear();
    return waiting;
  };
  broken.add('/pay');
  expect((await retry(await approved())).status).toBe('completed');
  broken.add('/look');
  expect((await retry(await approved())).status).toBe('waiting');
});

test('all the runs in a filter that went wrong are retried, each once', async () => {
  const { id } = await server.publish(flowOf([send('charge'), send('ship', {}, 'ship/{{input.n}}')], STOP));
  broken.add('/ship/1').add('/ship/3');
  for (const n of [1, 2, 3]) await run(id, { n });
  broken.clear();
  const retryAll = (body) => bodyOf(admin.post(`/api/flows/${id}/runs/retry`, body));
  expect((await retryAll({ filter: { source: 'webhook' } })).retried).toBe(0);
  expect((await retryAll({ dryRun: true })).retried).toBe(2);
  expect(await retryAll({ filter: { status: 'failed' } })).toEqual({ retried: 2, refused: 0, reason: null });
  expect((await retryAll({})).retried).toBe(0);
  await expect.poll(() => sent().slice(6).sort(), { timeout: 30_000 }).toEqual(['ship/1', 'ship/3']);
});
