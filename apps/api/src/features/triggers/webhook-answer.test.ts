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
