import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, Gate, task } from '../../testing/runs.ts';

const gate = new Gate();
const model = await startModelServer(() => gate.pass('Thank you'));
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url });
const admin = await server.as('admin');

/** A flow that looks something up, and then takes `last`. */
async function webhookOf(last: object) {
  const steps = [
    { id: 'hook', type: 'trigger', kind: 'webhook' },
    { id: 'lookup', type: 'set', values: { margin: 'internal' } },
    last,
  ];
  const connections = [
    { id: 'a', from: 'hook', to: 'lookup' },
    { id: 'b', from: 'lookup', to: 'last' },
  ];
  const { id } = await server.publish(flowOf(steps, { connections }));
  const { path, secret } = await bodyOf(admin.post(`/api/flows/${id}/webhook-secret`, { step: 'hook' }));
  const caller = server.withKey(secret);
  const call = async (wait: number) => {
    const { status, body } = await caller.post(`${path}?wait=${wait}`, {}, { 'idempotency-key': 'one' });
    return [status, body];
  };
  return { caller, call };
}

const answer = (status: unknown, result: unknown = null) => ({ id: expect.any(String), status, outcome: null, result });

test('a caller gets the id, status, outcome and result alone, however it asks', async () => {
  const { caller, call } = await webhookOf(task('last'));
  gate.close();
  const [status, started] = await call(0);
  expect([status, started]).toEqual([202, answer(expect.stringMatching(/queued|running/))]);
  await vi.waitUntil(() => gate.waiting === 1, 20_000);
  for (const wait of [0, 0.05]) expect(await call(wait)).toEqual([202, answer('running')]);
  gate.open();
  for (const wait of [50, 0]) expect(await call(wait)).toEqual([200, answer('completed', 'Thank you')]);
  for (const path of ['', '/events', '/flow']) {
    expect((await caller.get(`/api/runs/${started.id}${path}`)).status).toBe(401);
  }
});

test('a step along the way is no result of a run that waits or is cancelled', async () => {
  const { call } = await webhookOf({ id: 'last', type: 'review' });
  const [status, run] = await call(50);
  expect([status, run]).toEqual([200, answer('waiting')]);
  await bodyOf(admin.post(`/api/runs/${run.id}/cancel`));
  expect(await call(50)).toEqual([200, answer('cancelled')]);
});

test("a failed step's error is no result", async () => {
  const { call } = await webhookOf({ id: 'last', type: 'action', tool: 'absent', args: {} });
  expect(await call(50)).toEqual([200, answer('completed')]);
});

test('an End answers with its message, and never with the step before it', async () => {
  const silent = await webhookOf({ id: 'last', type: 'end' });
  expect(await silent.call(50)).toEqual([200, answer('completed')]);
  const polite = await webhookOf({ id: 'last', type: 'end', message: 'Noted.' });
  expect(await polite.call(50)).toEqual([200, answer('completed', 'Noted.')]);
});

/** A webhook whose steps run top to bottom. */
async function responding(...steps: object[]) {
  const { id } = await server.publish(flowOf([{ id: 'hook', type: 'trigger', kind: 'webhook' }, ...steps]));
  const { path, secret } = await bodyOf(admin.post(`/api/flows/${id}/webhook-secret`, { step: 'hook' }));
  return (input: object = {}, query = '', key = 'one') =>
    server.withKey(secret).post(path + query, input, { 'idempotency-key': key });
}
const respond = (fields: object) => ({ id: 'answer', type: 'respond', ...fields });

test('a Respond is waited for, answers while the run goes on, and is given again for the same key', async () => {
  const call = await responding(
    { id: 'rest', type: 'wait', seconds: 0.05 },
    respond({ status: 200, headers: { 'X-Order': '{{input.n}}' }, body: { order: '{{input.n}}' } }),
    task('later'),
  );
  gate.close();
  for (const { status, headers, body } of [await call({ n: 7 }), await call({ n: 8 })])
    expect([status, headers.get('x-order'), body]).toEqual([200, '7', { order: 7 }]);
  await vi.waitUntil(() => gate.waiting === 1, 20_000);
  gate.open();
});

test('with no response yet the status is 202, and after a failure 500', async () => {
  const slow = await responding(task('first'), respond({ status: 204, body: 'unsent' }));
  gate.close();
  expect(await slow({}, '?wait=0.05')).toMatchObject({ status: 202, body: answer(expect.any(String)) });
  gate.open();
  expect(await slow()).toMatchObject({ status: 204, text: '' });
  const parked = await responding({ id: 'rest', type: 'wait', seconds: 3600 }, respond({}));
  expect(await parked()).toMatchObject({ status: 202, body: answer('waiting') });
  const broken = await responding(respond({ body: '{{input.nothing}}' }));
  expect(await broken()).toMatchObject({ status: 500, body: answer('completed') });
});

test('a value in a CSV response stays one cell of text', async () => {
  const call = await responding(respond({ headers: { 'Content-Type': 'text/csv' }, body: 'a;b\n{{input.a}};1' }));
  expect((await call({ a: '=1;2' })).text).toBe(`a;b\n"'=1;2";1`);
});

test("a response can't act as a page or a script of the app", async () => {
  const call = await responding(respond({ headers: { 'Content-Type': '{{input.type}}' }, body: '{{input.text}}' }));
  const page = await call({ type: 'text/html', text: '<h1>Hi</h1>' });
  expect([page.text, page.headers.get('content-type')]).toEqual(['<h1>Hi</h1>', 'text/html']);
  expect(page.headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
  const script = await call({ type: 'text/plain, text/JavaScript', text: '1' }, '', 'two');
  expect(script.headers.get('content-type')).toBe('text/plain; charset=utf-8');
});

test("a file as the body is sent, but only if it is the run's own", async () => {
  const call = await responding(task('first'), respond({ body: '{{input.file}}' }));
  const { db, files } = server.services;
  const file = await files.store({ name: 'a.csv', type: 'text/csv', bytes: Buffer.from('a,b') });
  gate.close();
  const { id: runId } = (await call({ file }, '?wait=0')).body;
  await db.runFile.create({ data: { runId, fileId: file.id } });
  gate.open();
  const { text, headers } = await call();
  expect([text, headers.get('content-disposition')]).toEqual(['a,b', 'attachment; filename="a.csv"']);
  expect(await call({ file }, '', 'two')).toMatchObject({ status: 500, body: { error: { code: 'bad-response' } } });
});
