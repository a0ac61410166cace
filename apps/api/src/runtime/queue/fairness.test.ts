import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, Gate, RunWatcher, task } from '../../testing/runs.ts';

const gate = new Gate();
const model = await startModelServer(({ body }) =>
  JSON.stringify(body).includes('Do slow') ? gate.pass('Late') : 'Soon',
);
const server = await serverForFile([model], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'main-model',
  SIGNALBOX_MAX_RUNS: '10',
  SIGNALBOX_MAX_MODEL_CALLS: '3',
  SIGNALBOX_DECISION_TIMEOUT: '4',
});
const admin = await server.as('admin');

const start = async (flowId: string) => new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flowId}/runs`)));
const startMany = (flowId: string, length: number) => Promise.all(Array.from({ length }, () => start(flowId)));
const activate = (...steps: object[]) =>
  server.publish(flowOf([{ id: 'in', type: 'trigger', kind: 'request' }, ...steps]), { activate: true });
const approve = { id: 'ok', type: 'end', outcome: 'approve' };
const decide = () =>
  server.services.requests.decide({
    agent: { id: 'a', slug: 'a', name: 'A' },
    server: 'pay',
    tool: 'refund',
    args: {},
  });

test('a chat, a policy, a decided review and another flow all get past a flow that fills the queue', async () => {
  const flood = await server.publish(flowOf([task('slow')]));
  const other = await server.publish(flowOf([{ id: 'a', type: 'set', values: { a: 1 } }]));
  const talk = await server.publish(flowOf([{ id: 'a', type: 'prompt', agent: 'agent', instructions: 'Help' }]));
  const connections = [{ id: 'yes', from: 'ask', to: 'quick', exit: 'approved' }];
  const reviewed = await server.publish(flowOf([{ id: 'ask', type: 'review' }, task('quick')], { connections }));
  await activate(task('quick'), approve);
  gate.close();
  const flooding = await startMany(flood.id, 60);
  await vi.waitUntil(() => gate.waiting === 2, 20_000);

  const chat = await bodyOf(admin.post(`/api/flows/${talk.id}/chats`));
  const { messages } = await bodyOf(admin.post(`/api/chats/${chat.id}/messages`, { text: 'Hello' }));
  expect(messages.at(-1).text).toBe('Soon');
  expect((await decide()).decision).toBe('approve');
  expect((await (await start(other.id)).atRest()).status).toBe('completed');
  const run = await start(reviewed.id);
  await run.atRest();
  const [review] = (await bodyOf(admin.get('/api/reviews'))).reviews;
  await bodyOf(admin.post(`/api/reviews/${review.id}/decision`, { decision: 'approved' }));
  expect((await run.atRest()).result).toBe('Soon');

  expect(gate.waiting).toBe(2);
  gate.open();
  for (const each of flooding) expect((await each.atRest()).result).toBe('Late');
});

test('a flow moves no more runs at once than its version allows', async () => {
  const { id } = await server.publish(flowOf([task('slow')], { settings: { maxRunsAtOnce: 1 } }));
  const { places } = server.services.queue;
  gate.close();
  const runs = await startMany(id, 3);
  await vi.waitUntil(() => gate.waiting === 1 && places.waiting === 2, 20_000);
  expect(places.held).toBe(1);
  gate.open();
  for (const run of runs) expect((await run.atRest()).status).toBe('completed');
});

test('a policy that is too slow denies, and review is answered only when a person is asked', async () => {
  await activate(task('slow'), approve);
  gate.close();
  const denied = await decide();
  expect(denied).toMatchObject({ decision: 'deny', message: expect.stringContaining('did not decide within 4 s') });
  const audited = await server.services.db.auditEntry.findMany({ where: { subjectId: denied.id } });
  expect(audited).toMatchObject([{ outcome: 'deny' }]);
  gate.open();

  await activate(task('quick'), { id: 'ask', type: 'review' });
  expect((await decide()).decision).toBe('review');
  expect((await bodyOf(admin.get('/api/reviews'))).reviews).toHaveLength(1);
});
