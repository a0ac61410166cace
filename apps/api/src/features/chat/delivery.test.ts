import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const model = await startModelServer(({ functions, last }) => {
  if (last.includes('slowly')) return { text: 'Let me see', ending: 'stall' };
  const transfer = functions.find((name) => name.startsWith('transfer'));
  return transfer && last.endsWith('bounce') ? { calls: [{ name: transfer }] } : 'Yes.';
});
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const key = await server.withApiKey();

const team = flowOf(
  ['a', 'b'].map((id) => ({ id, type: 'subagent', agent: 'agent' })),
  { connections: [{ id: 'pair', from: 'a', to: 'b', routing: { transfer: true, transferBack: true } }] },
);
const brokenLookup = flowOf(
  [
    { id: 'ask', type: 'prompt', agent: 'agent', greeting: 'Hello!' },
    { id: 'look', type: 'action', tool: 'http', args: { url: '{{input.secret_place}}' } },
  ],
  { connections: [{ id: 'on', from: 'ask', to: 'look', when: { expression: 'true' } }] },
);
const rolesOf = ({ messages }) => messages.map(({ role }) => role);

async function start(flow) {
  const { id } = await bodyOf(key.post(`/api/flows/${(await server.publish(flow)).id}/chats`));
  const say = (text: string, once?: string, query = '') =>
    bodyOf(key.post(`/api/chats/${id}/messages${query}`, { text }, once ? { 'idempotency-key': once } : {}));
  return { id, say };
}

test('a message is delivered once for each key and chat, also when its copies arrive together', async () => {
  const [one, other] = [await start(team), await start(team)];
  await Promise.all([1, 2, 3].map(() => one.say('Hi', 'first')));
  expect(rolesOf(await one.say('Hi', 'first'))).toEqual(['user', 'assistant']);
  expect(rolesOf(await one.say('Hi', 'second'))).toHaveLength(4);
  expect(rolesOf(await other.say('Hi', 'first'))).toHaveLength(2);
});

test('a failed lookup gives a failure line that tells no cause, also to a message that is sent again', async () => {
  const { say } = await start(brokenLookup);
  const chat = await say('Go', 'last');
  expect([chat.status, rolesOf(chat)]).toEqual(['ended', ['assistant', 'user', 'failure']]);
  expect(JSON.stringify(chat)).not.toContain('secret_place');
  expect(await say('Go', 'last')).toEqual(chat);
});

test('sub-agents that bounce a message fail that turn after three calls, and take the next', async () => {
  const { say } = await start(team);
  const before = model.requests.length;
  const chat = await say('bounce');
  expect([chat.status, rolesOf(chat), model.requests.length - before]).toEqual(['listening', ['user', 'failure'], 3]);
  expect(rolesOf(await say('Hello')).at(-1)).toBe('assistant');
});

test.each([
  ['slowly', '?wait=0', 'failure'],
  ['Hi', '', 'assistant'],
])(
  'a chat that is cancelled after "%s" gives a failure line only for an unanswered message',
  async (text, query, last) => {
    const { id, say } = await start(team);
    await say(text, undefined, query);
    await (await server.as('admin')).post(`/api/runs/${id}/cancel`);
    const read = () => bodyOf(key.get(`/api/chats/${id}`));
    await expect.poll(async () => (await read()).status, { timeout: 20_000 }).toBe('ended');
    expect(rolesOf(await read())).toEqual(['user', last]);
  },
);
