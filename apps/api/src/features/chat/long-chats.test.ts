import { startModelServer } from '@signalbox/providers/testing/model-server';
import { afterEach, expect, test, vi } from 'vitest';
import { Journal } from '../../runtime/worker/journal.ts';
import { RestingRuns } from '../../runtime/worker/resting-runs.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher, task } from '../../testing/runs.ts';
import { newText, storedBytes } from '../../testing/stored-bytes.ts';

const model = await startModelServer(() => newText(600));
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const key = await server.withApiKey();
const { pool } = server.services.database;
const { id: flowId } = await server.publish(flowOf([{ id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hi.' }]));
afterEach(() => vi.restoreAllMocks());

async function start() {
  model.requests.length = 0;
  const { id } = await bodyOf(key.post(`/api/flows/${flowId}/chats`));
  const say = (query = '') => bodyOf(key.post(`/api/chats/${id}/messages${query}`, { text: newText(200) }));
  return { id, say, read: (query = '') => bodyOf(key.get(`/api/chats/${id}${query}`)) };
}

async function expectLogHasWhatWasSent(id: string) {
  const calls = await new RunWatcher(key, { id, flowId }).events('call-made');
  // The provider puts the system prompt first, and an opening line before a conversation that starts with the agent.
  const isSaid = ({ role, content }) => role !== 'system' && content !== '(The conversation begins.)';
  expect(calls.map(({ call }) => call.messages.map(({ text }) => text))).toEqual(
    model.requests.map(({ body }) => body.messages.filter(isSaid).map(({ content }) => content)),
  );
}

test('a chat stores at most three times what was said, also where its worker keeps forgetting it', async () => {
  const { id, say } = await start();
  for (let message = 0; message < 50; message++) {
    if (message % 10 === 9) vi.spyOn(RestingRuns.prototype, 'take').mockReturnValueOnce(undefined);
    await say();
  }
  expect(await storedBytes(pool, id)).toBeLessThan(3 * 50 * 800);
  await expectLogHasWhatWasSent(id);
});

test('a chain of tasks stores at most three times their results', async () => {
  const flow = await server.publish(flowOf(Array.from({ length: 50 }, (_, place) => task(`task_${place}`))));
  const run = await bodyOf(key.post(`/api/flows/${flow.id}/runs?wait=50`, {}));
  expect([run.status, run.steps.length]).toEqual(['completed', 50]);
  expect(await storedBytes(pool, run.id)).toBeLessThan(3 * 50 * 600);
});

test('a message and a read need none of the earlier log', async () => {
  const { id, say, read } = await start();
  const chat = await say();
  await pool.query('delete from run_batches where "runId" = $1', [id]);
  expect(await read()).toEqual(chat);
  expect((await say()).messages).toHaveLength(5);
});

test('`after` leaves out the messages that the caller has', async () => {
  const { say, read } = await start();
  await say();
  const { messages } = await say('?after=3');
  expect(messages).toHaveLength(2);
  expect(messages).toEqual((await read()).messages.slice(3));
  expect((await read('?after=9')).messages).toEqual([]);
});

test('readers that build a chat from its log together each get it whole', async () => {
  const { id, say, read } = await start();
  await say();
  const chat = await say();
  await pool.query('delete from chat_views where "runId" = $1', [id]);
  expect(await Promise.all([read(), read(), read()])).toEqual([chat, chat, chat]);
  expect(await read()).toEqual(chat);
});

test.each([
  ['takes up only what it lacks', false, [true]],
  ['starts afresh if it would have done otherwise', true, [true, false]],
])('a worker that missed two messages %s', async (_, differs, rested) => {
  const keep = vi.spyOn(RestingRuns.prototype, 'keep');
  const { id, say } = await start();
  await say();
  const [, behind] = keep.mock.lastCall;
  const take = vi.spyOn(RestingRuns.prototype, 'take').mockReturnValueOnce(undefined);
  await say();
  await say();
  // As a worker with other rules might have left it.
  const noted = JSON.stringify([{ type: 'noted', step: 'talk', execution: 1, text: 'A remark' }]);
  const append = `
    with run as (update runs set "lastSeq" = "lastSeq" + 1 where id = $1 returning id, "lastSeq")
    insert into run_batches ("runId", "lastSeq", at, events) select id, "lastSeq", 0, $2 from run`;
  if (differs) await pool.query(append, [id, noted]);

  take.mockReturnValueOnce(behind).mockReturnValueOnce(undefined);
  const load = vi.spyOn(Journal.prototype, 'load');
  expect((await say()).messages).toHaveLength(9);
  expect(load.mock.contexts.map((journal) => journal === behind)).toEqual(rested);
  await expectLogHasWhatWasSent(id);
});
