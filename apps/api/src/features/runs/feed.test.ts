import { FEED_CLOSE } from '@signalbox/contracts/close-codes';
import { withPiece } from '@signalbox/contracts/feed';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { runText } from '../../runtime/log/topics.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher, task } from '../../testing/runs.ts';

const model = await startModelServer(() => ({ text: 'So far so good', ending: 'stall' }));
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const admin = await server.as('admin');

async function preview(steps: object[], body: object) {
  const { id } = await server.createFlow(flowOf(steps));
  return new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/previews`, body)));
}
const entriesIn = ({ messages }) => messages.flatMap((message) => message.entries ?? []);

test('a feed that reconnects misses and repeats nothing, and a second person sees the same', async () => {
  const run = await preview([task('a'), task('b')], { mode: 'rehearsal' });
  const path = `/api/runs/${run.id}/feed`;
  const [first, other] = [await admin.socket(path), await (await server.as('tester')).socket(path)];
  await first.waitFor((message) => message.run?.status === 'paused');
  await first.close();
  await run.post('answers', { call: 'a@1.agent.1', answer: { text: 'One' } });
  await run.atRest();

  const second = await admin.socket(`${path}?after=${entriesIn(first).at(-1).seq}`);
  await run.post('answers', { call: 'b@1.agent.1', answer: { text: 'Two' } });
  expect([await second.closed, await other.closed]).toEqual([FEED_CLOSE.ended, FEED_CLOSE.ended]);
  const { entries } = await bodyOf(admin.get(`/api/runs/${run.id}/events`));
  expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, index) => index + 1));
  expect([...entriesIn(first), ...entriesIn(second)]).toEqual(entries);
  expect(entriesIn(other)).toEqual(entries);
  expect(second.messages.at(-1).run.status).toBe('completed');

  expect(await (await admin.socket('/api/runs/nothing/feed')).closed).toBe(FEED_CLOSE.notFound);
  await expect(server.nobody.socket(path)).rejects.toThrow('401');
});

test("a model's text comes as it is written, and all of it to someone who joins late", async () => {
  const run = await preview([task('a')], { mode: 'real' });
  for (const _ of ['early', 'late']) {
    const { messages } = await admin.socket(`/api/runs/${run.id}/feed`);
    const text = () => messages.filter(({ type }) => type === 'text').reduce(withPiece, '');
    await vi.waitFor(() => expect(text()).toBe('So far so good'), 20_000);
  }
  await run.post('cancel');
});

test('a client that stops reading is sent no more, and gets the whole log when it reads again', async () => {
  const reply = 'x'.repeat(200_000);
  const steps = Array.from({ length: 30 }, (_, index) => task(`s${index}`, { context: 'none' }));
  const replies = Object.fromEntries(steps.map(({ id }) => [id, [reply]]));
  const run = await preview(steps, { mode: 'rehearsal', script: { replies }, breakpoints: ['s0'] });
  const before = new Set(server.app.websocketServer.clients);
  const client = await admin.socket(`/api/runs/${run.id}/feed`);
  const served = [...server.app.websocketServer.clients].find((socket) => !before.has(socket));
  await client.waitFor((message) => message.run?.status === 'paused');
  client.raw.pause();
  await run.post('debug', { action: 'continue' });
  await server.services.runs.atRest(run.id, AbortSignal.timeout(50_000));
  await vi.waitUntil(() => served.bufferedAmount > 0, 20_000);
  const piece = { type: 'text', call: 'c1', offset: 0, text: 'y'.repeat(1000) } as const;
  for (let count = 0; count < 5000; count++) server.services.pubsub.publish(runText(run.id), piece);

  // The log is over 20 MB by now.
  expect(served.bufferedAmount).toBeLessThan(2_000_000);
  client.raw.resume();
  expect(await client.closed).toBe(FEED_CLOSE.ended);
  const entries = entriesIn(client);
  expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, index) => index + 1));
  expect(entries.at(-1).event.type).toBe('run-finished');
});
