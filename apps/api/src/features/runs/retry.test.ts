import { SERVER_LIMITS } from '@signalbox/contracts/limits';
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
const model = await startModelServer(({ functions, body }) => {
  const used = body.messages.filter(({ role }) => role === 'tool').length;
  if (!functions.includes('http')) return 'Done';
  if (used === 0) return { calls: [{ name: 'http', args: { method: 'POST', url: `${service.url}/charge` } }] };
  return broken.has('model') ? { status: 400 } : 'Done';
});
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
    isOutdated: false,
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

test('a step whose key was changed, or that moved into a called flow or a For each, is not sent again', async () => {
  const charge = (id: string, sum: string) => send(id, { body: { sum } }, 'charge');
  const { id } = await server.publish(flowOf([send('look'), charge('charge', '{{look.status}}'), send('ship')], STOP));
  broken.add('/ship');
  let latest = await run(id);
  const { slug } = await server.publish({ ...flowOf([charge('inner', '200')]), name: 'Payments' });
  const versions = [
    [send('order', {}, 'look'), charge('pay', '{{= stm.order.status + 1 }}')],
    [{ id: 'sub', type: 'flow', flow: slug }],
    [
      { id: 'all', type: 'each', over: '[1]' },
      { ...charge('pay', '200'), parent: 'all' },
    ],
  ];
  for (const steps of versions) {
    await server.publish(flowOf([...steps, send('ship')], STOP), { id });
    latest = await retry(latest, { version: 'published' });
  }
  expect(sent()).toEqual(['look', 'charge', 'ship', 'ship', 'ship', 'ship']);
});

test('a new step is not taken for one that was removed', async () => {
  const { id } = await server.publish(flowOf([send('charge'), send('ship')], STOP));
  broken.add('/ship');
  const first = await run(id);
  await server.publish(flowOf([send('mail')]), { id });
  await retry(first, { version: 'published' });
  expect(sent()).toEqual(['charge', 'ship', 'mail']);
});

test('a result that did not fit its fields is kept for a version that takes it, and is not said to differ', async () => {
  const charge = (type: string) => ({ ...send('charge'), fields: { status: { type } } });
  const { id } = await server.publish(flowOf([charge('text')], STOP));
  const first = await run(id);
  await server.publish(flowOf([charge('number')], STOP), { id });
  const second = await retry(first, { version: 'published' });
  expect([first.status, second.status, sent()]).toEqual(['failed', 'completed', ['charge']]);
  expect((await new RunWatcher(admin, second).events('answer-kept')).map(({ differs }) => differs)).toEqual([
    undefined,
  ]);
});

test('a fix in a called flow is offered, and taken only with the published version', async () => {
  const called = await server.publish({ ...flowOf([send('charge'), send('ship', {}, 'typo')], STOP), name: 'Ship' });
  const { id } = await server.publish(flowOf([{ id: 'sub', type: 'flow', flow: called.slug }], STOP));
  broken.add('/typo');
  const first = await run(id);
  const isOutdated = async () => (await bodyOf(admin.get(`/api/runs/${first.id}/retry`))).isOutdated;
  expect(await isOutdated()).toBe(false);
  await server.publish({ ...flowOf([send('charge'), send('ship')], STOP), name: 'Ship' }, { id: called.id });
  expect(await isOutdated()).toBe(true);
  await retry(await retry(first), { version: 'published' });
  expect(sent()).toEqual(['charge', 'typo', 'typo', 'ship']);
});

test('a retry that was cancelled can be retried, so that nobody has to charge again', async () => {
  const { id } = await server.publish(
    flowOf([send('charge'), send('ship'), { id: 'rest', type: 'wait', seconds: 999 }], STOP),
  );
  broken.add('/ship');
  const first = await run(id);
  broken.clear();
  const second = new RunWatcher(admin, await retry(first));
  await second.post('cancel');
  await expect.poll(async () => (await second.atRest()).status).toBe('cancelled');
  expect((await bodyOf(admin.post(`/api/flows/${id}/runs/retry`, {}))).retried).toBe(0);
  expect([(await retry(second)).status, sent()]).toEqual(['waiting', ['charge', 'ship', 'ship']]);
});

test('a person and a key who ask together get one retry, with one entry in the audit log', async () => {
  const key = await server.withApiKey();
  const { id } = await server.publish(flowOf([send('ship')], STOP));
  broken.add('/ship');
  const first = await run(id);
  const answers = await Promise.all([admin, key].map((client) => client.post(`/api/runs/${first.id}/retry`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
  const [{ body: second }, other] = answers;
  expect(other.body.id).toBe(second.id);
  const { entries } = await bodyOf(admin.get('/api/audit?action=run.retried'));
  expect(entries.filter(({ subjectId }) => subjectId === id)).toMatchObject([
    { subject: 'Test flow', details: { runId: first.id, retriedAs: second.id, version: 1, resendUnknown: false } },
  ]);

  await new RunWatcher(admin, second).atRest();
  await server.publish(flowOf([send('mail')]), { id });
  const refusal = await key.post(`/api/runs/${second.id}/retry`);
  expect([refusal.status, refusal.body.error.field]).toEqual([403, 'version']);
  const third = await bodyOf(key.post(`/api/runs/${second.id}/retry`, { version: 'published' }));
  expect(await new RunWatcher(admin, third).atRest()).toMatchObject({ version: 2, startedBy: 'Test key' });
});

test('an alert that retries the run which set it off comes to an end', async () => {
  const { key } = await bodyOf(admin.post('/api/keys', { name: 'Mender' }));
  const { id, slug } = await server.publish({ ...flowOf([send('ship')], STOP), name: 'Hopeless' });
  const mend = post('mend', `${server.url}/api/runs/{{input.run}}/retry`, {
    headers: { authorization: `Bearer ${key}` },
  });
  await server.publish(flowOf([{ id: 'alarm', type: 'trigger', kind: 'failure', flow: slug }, mend]));
  broken.add('/ship');
  await run(id);
  const deepest = () =>
    server.services.db.run.aggregate({ where: { flowId: id, status: 'failed' }, _max: { depth: true } });
  await expect
    .poll(async () => (await deepest())._max.depth, { timeout: 50_000 })
    .toBeGreaterThanOrEqual(SERVER_LIMITS.runsInChain - 2);
});

test('a charge that failed, and went through in the next round with other arguments, is not made again', async () => {
  const steps = [
    { id: 'start', type: 'trigger' },
    send('charge', {}, "{{= 'again' if exists(stm.charge.error) else 'charge' }}"),
    send('ship'),
  ];
  const connections = [
    { id: 'a', from: 'start', to: 'charge' },
    { id: 'b', from: 'charge', to: 'charge', when: { result: 'failure' } },
    { id: 'c', from: 'charge', to: 'ship', when: { result: 'success' } },
  ];
  const { id } = await server.publish(flowOf(steps, { connections, ...STOP }));
  broken.add('/charge').add('/ship');
  const first = await run(id);
  broken.clear();
  expect((await retry(first)).status).toBe('completed');
  expect(sent()).toEqual(['charge', 'again', 'ship', 'ship']);
});

test("a step's own attempts don't send a call of unknown outcome that its retry held back", async () => {
  const { id } = await server.publish(flowOf([{ ...send('charge', { timeout: 0.2 }), retry: { attempts: 3 } }], STOP));
  hanging.add('/charge');
  const first = await run(id);
  hanging.clear();
  const { message } = await retry(first);
  expect([message, sent()]).toEqual([expect.stringContaining('Send calls of unknown outcome again'), ['charge']]);
});

test.each(['same', 'published'])(
  "an agent's call that succeeded is not sent again on the %s version",
  async (version) => {
    const paying = (instructions: string) =>
      flowOf([{ ...task('pay'), instructions }, send('mail')], { ...STOP, agents: [{ id: 'agent', tools: ['http'] }] });
    const { id } = await server.publish(paying('Charge the card.'));
    broken.add('model');
    const first = await run(id);
    expect([first.status, sent()]).toEqual(['failed', ['charge']]);
    await server.publish(paying('Charge the card, and say so.'), { id });
    const second = await retry(first, { version });
    broken.clear();
    const third = await retry(second, { version });
    expect([second.status, third.status, sent()]).toEqual(['failed', 'completed', ['charge', 'mail']]);
  },
);
