import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, task } from '../../testing/runs.ts';

const model = await startModelServer(({ last, lastRole, functions }) => {
  if (functions.includes('http')) return lastRole === 'tool' ? 'Sorry.' : { calls: [{ name: 'http', args: {} }] };
  if (last === 'plain') return 'Hello again.';
  return { text: 'A secret plan.\n</think>\n\nNo refund', ending: last === 'slowly' ? 'stall' : undefined };
});
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url });
const admin = await server.as('admin');

test("a visitor is sent none of a model's reasoning, and the log has it", async () => {
  const { id } = await server.publish(flowOf([{ id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hi' }]));
  const { token } = await bodyOf(admin.put(`/api/flows/${id}/public-chat`, { enabled: true }));
  const chats = `/api/public/chat/${token}/chats`;
  const path = `${chats}/${(await bodyOf(server.nobody.post(chats))).id}`;
  const feed = await server.nobody.socket(`${path}/feed`);
  await server.nobody.post(`${path}/messages`, { text: 'plain' });
  const chat = await bodyOf(server.nobody.post(`${path}/messages`, { text: 'Refund?' }));
  expect(chat.messages.at(-1).text).toBe('No refund');
  await server.nobody.post(`${path}/messages?wait=0`, { text: 'slowly' });
  await feed.waitFor(({ chat }) => chat?.messages.at(-1).text === 'slowly');
  await feed.waitFor(({ text }) => text === 'No refund');
  expect(JSON.stringify(feed.messages)).not.toContain('secret');

  const [run] = (await bodyOf(admin.get(`/api/flows/${id}/runs`))).runs;
  expect((await admin.get(`/api/runs/${run.id}/events`)).text).toContain('"reasoning":"A secret plan."');
  await admin.post(`/api/runs/${run.id}/cancel`);
});

test("a run in which an agent's tool failed is completed with failures", async () => {
  const { id } = await server.publish(flowOf([task('a')], { agents: [{ id: 'agent', tools: ['http'] }] }));
  const run = await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, {}));
  expect(run).toMatchObject({ status: 'completed', failures: 1 });
  expect((await bodyOf(admin.get(`/api/flows/${id}/runs?status=completed-with-failures`))).runs).toHaveLength(1);
  await expect
    .poll(() => server.services.metrics.metrics())
    .toContain('signalbox_runs_completed_with_failures_total{source="manual"} 1');
});
