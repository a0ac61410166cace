import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';
import { endIdleChats } from '../runs/idle-chats.ts';
import { enforceIdleTime } from '../runs/retention.ts';

const model = await startModelServer(() => 'Noted');
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const admin = await server.as('admin');
const { db } = server.services;

const SOON = { timeout: 20_000 };
const HOUR_MS = 3_600_000;
const talk = { id: 'talk', type: 'prompt', agent: 'agent', instructions: 'Help', greeting: 'Hello' };
const statusOf = async (id: string) => (await bodyOf(admin.get(`/api/chats/${id}`))).status;

async function chatIdleFor(hours: number, steps: object[] = [talk]): Promise<string> {
  const flow = await server.publish(flowOf(steps));
  const { id } = await bodyOf(admin.post(`/api/flows/${flow.id}/chats`));
  await db.run.update({ where: { id }, data: { leasedAt: new Date(Date.now() - hours * HOUR_MS) } });
  return id;
}

test('by default, a chat that an upgrade finds idle has one more week', async () => {
  const id = await chatIdleFor(5000);
  await enforceIdleTime(server.services);
  expect(await db.runCommand.count({ where: { runId: id } })).toBe(0);
  const value = String(Date.now() - 169 * HOUR_MS);
  await db.fact.update({ where: { name: 'idle-chats-end-since' }, data: { value } });
  await enforceIdleTime(server.services);
  await expect.poll(() => statusOf(id), SOON).toBe('ended');
});

test('an idle chat ends, but not one that was spoken to since or that waits for a review', async () => {
  const [idle, recent, resumed] = [await chatIdleFor(500), await chatIdleFor(1), await chatIdleFor(500)];
  const reviewed = await chatIdleFor(500, [{ id: 'ask', type: 'review', path: [{}] }, talk]);
  await bodyOf(admin.post(`/api/chats/${resumed}/messages`, { text: 'Still here' }));

  await bodyOf(admin.put('/api/run-retention', { runDays: 1, previewDays: 30, idleChatHours: 2 }));
  await expect.poll(() => statusOf(idle), SOON).toBe('ended');
  const next = await endIdleChats(server.services, 2);
  expect((next.getTime() - Date.now()) / HOUR_MS).toBeCloseTo(1, 1);
  expect(await Promise.all([recent, resumed, reviewed].map(statusOf))).toEqual(['listening', 'listening', 'replying']);
  expect((await bodyOf(admin.get(`/api/chats/${idle}`))).messages).toEqual([{ role: 'assistant', text: 'Hello' }]);
  expect((await bodyOf(admin.get(`/api/runs/${idle}`))).finishedAt).not.toBeNull();

  const kept = await bodyOf(admin.put('/api/run-retention', { runDays: null, previewDays: 30 }));
  expect(kept.idleChatHours).toBe(2);
});

test('a message from a run carries the length of its chain into the chat', async () => {
  const [sender, chat] = [await chatIdleFor(0), await chatIdleFor(0)];
  const say = (key: string) => admin.post(`/api/chats/${chat}/messages`, { text: 'Hi' }, { 'idempotency-key': key });
  const depth = async () => (await db.run.findUnique({ where: { id: chat } })).depth;
  await bodyOf(say(`${sender}-say@1.tool.1`));
  expect(await depth()).toBe(1);
  await db.run.update({ where: { id: sender }, data: { depth: SERVER_LIMITS.runsInChain - 1 } });
  expect((await say(`${sender}-say@2.tool.1`)).body.error.code).toBe('chain-too-long');
  await bodyOf(say('from a person'));
  expect(await depth()).toBe(0);
});

test("a public chat takes a day's messages from all its visitors, and counts a repeat once", async () => {
  const { id: flowId } = await server.publish(flowOf([talk]));
  const settings = `/api/flows/${flowId}/public-chat`;
  const { token } = await bodyOf(admin.put(settings, { enabled: true, dailyLimit: 3 }));
  const chats = `/api/public/chat/${token}/chats`;
  const start = () => server.nobody.post(chats);
  const visitors = [await bodyOf(start()), await bodyOf(start()), await bodyOf(start())];
  expect((await start()).status).toBe(429);
  const say = (at: number, key: string) =>
    server.nobody.post(`${chats}/${visitors[at % 3].id}/messages`, { text: 'Hi' }, { 'idempotency-key': key });
  await bodyOf(say(0, 'first'));
  const answers = await Promise.all([1, 2, 3, 4, 5].map((at) => say(at, `key-${at}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 429, 429, 429]);
  const refusal = answers.find(({ status }) => status === 429);
  expect(refusal.body.error.code).toBe('daily-limit');
  expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await say(0, 'first')).status).toBe(200);
  expect(await bodyOf(admin.get(settings))).toMatchObject({ dailyLimit: 3, usedToday: 3 });

  await db.publicChat.update({ where: { flowId }, data: { day: '2020-01-01' } });
  expect((await say(0, 'next day')).status).toBe(200);
  expect((await bodyOf(admin.get(settings))).usedToday).toBe(1);
});
