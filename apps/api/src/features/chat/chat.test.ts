import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, task } from '../../testing/runs.ts';

let hold = Promise.resolve();
const model = await startModelServer(async ({ kind, last, system, questions, functions }) => {
  const said =
    kind === 'agent'
      ? (last.split('\n\n').at(-1) ?? '')
      : (JSON.stringify(JSON.parse(last))
          .match(/~[^~]*~/g)
          ?.at(-1) ?? '');
  if (kind === 'extract') return { values: { order: Number(/\d+/.exec(said)?.[0]) || null } };
  if (said.includes('break')) return { status: 400, message: 'secret-model is misconfigured' };
  if (kind === 'judge') return { answers: questions.map((question) => said.includes(question)) };
  if (system.includes('Do ponder') || last.includes('Do ponder')) return { text: 'Private thoughts', ending: 'stall' };
  if (said.includes('slowly')) return { text: 'Let me see', ending: 'stall' };
  if (said.includes('thanks') && functions.includes('report_done'))
    return { text: 'Bye', calls: [{ name: 'report_done' }] };
  await hold;
  return `About ${last}`;
});

const server = await serverForFile([model], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'main-model',
  SIGNALBOX_STREAM_CHATS: 'true',
});
const admin = await server.as('admin');
const key = await server.withApiKey();

const SOON = { timeout: 20_000 };
const prompt = (id: string, rest: object = {}) => ({
  id,
  type: 'prompt',
  agent: 'agent',
  instructions: 'Help',
  ...rest,
});
const helpLine = flowOf(
  [
    prompt('greet', { greeting: 'Hello!', extract: { order: { type: 'number' } } }),
    prompt('confirm', { greeting: 'Order {{order}}?' }),
    { id: 'bye', type: 'end', message: 'Goodbye.' },
  ],
  {
    name: 'Inside name',
    connections: [
      {
        id: 'has_order',
        from: 'greet',
        to: 'confirm',
        when: { question: 'order' },
        back: { when: { question: 'wrong' } },
      },
      { id: 'leaves', from: 'greet', to: 'bye', when: { question: 'leave' } },
      { id: 'confirmed', from: 'confirm', to: 'bye' },
    ],
  },
);
const linesOf = (chat) => chat.messages.map(({ role, text }) => `${role}: ${text}`);

describe('the chat API', () => {
  async function start() {
    const { id } = await server.publish(helpLine);
    const chat = await bodyOf(key.post(`/api/flows/${id}/chats`));
    const say = (text: string, query = '') => key.post(`/api/chats/${chat.id}/messages${query}`, { text });
    return { flowId: id, chat, say };
  }

  test('holds a conversation that outlasts a restart and a new version', async () => {
    const { flowId, chat, say } = await start();
    expect(chat).toMatchObject({ status: 'listening', messages: [{ role: 'assistant', text: 'Hello!' }] });
    await say('~hi~');
    await server.publish(flowOf([prompt('other', { greeting: 'Changed' })]), { id: flowId });
    await server.restart();
    expect(linesOf((await say('~order 42~')).body).at(-1)).toBe('assistant: Order 42?');
    const { body: ended } = await say('~thanks~');
    expect(ended.status).toBe('ended');
    expect(linesOf(ended)).toEqual([
      ...['assistant: Hello!', 'user: ~hi~', 'assistant: About ~hi~', 'user: ~order 42~', 'assistant: Order 42?'],
      ...['user: ~thanks~', 'assistant: Bye', 'assistant: Goodbye.'],
    ]);
    expect(await say('More')).toMatchObject({ status: 409, text: expect.stringContaining('has ended') });
    expect(await bodyOf(key.get(`/api/chats/${chat.id}`))).toEqual(ended);
  });

  test('answers messages that arrive together in order, and shows them meanwhile', async () => {
    const { say } = await start();
    let release = () => {};
    hold = new Promise((resolve) => {
      release = resolve;
    });
    await say('~a~', '?wait=0');
    await say('~b~', '?wait=0');
    const { body: busy } = await say('~c~', '?wait=0');
    expect([busy.status, ...linesOf(busy).slice(1)]).toEqual(['replying', 'user: ~a~', 'user: ~b~', 'user: ~c~']);
    release();
    const { body: chat } = await say('~d~');
    expect(linesOf(chat).slice(1)).toEqual([...'abcd'].flatMap((n) => [`user: ~${n}~`, `assistant: About ~${n}~`]));
  });

  test('refuses what is not a chat, and a chat that is full', async () => {
    const { flowId, chat, say } = await start();
    const run = await bodyOf(key.post(`/api/flows/${flowId}/runs?wait=30`));
    expect((await key.post(`/api/chats/${run.id}/messages`, { text: 'Hi' })).status).toBe(404);
    const draft = await server.createFlow(helpLine);
    expect((await key.post(`/api/flows/${draft.id}/chats`)).body.error.code).toBe('not-published');
    const policy = await server.publish(flowOf([{ id: 'request', type: 'trigger', kind: 'request' }]));
    expect((await key.post(`/api/flows/${policy.id}/chats`)).body.error.code).toBe('not-a-chat');
    expect((await say('')).body.error.field).toBe('text');
    const sent = SERVER_LIMITS.messagesPerChat;
    await server.services.db.run.update({ where: { id: chat.id }, data: { commandsSent: sent, commandsDone: sent } });
    expect((await say('Hi')).body.error.code).toBe('chat-full');
  });
});

describe('Try phrasings', () => {
  const tryOut = async (body: object, flow = helpLine) => {
    const { id } = await server.createFlow(flow);
    return (await server.as('tester')).post(`/api/flows/${id}/phrasings`, body);
  };

  test('shows which connection each takes, with one judging call each', async () => {
    const before = model.requests.length;
    const { body } = await tryOut({ step: 'greet', phrasings: ['~order 7~', '~I leave~', '~hm~', '~break~'] });
    expect(body.results).toMatchObject([
      { connection: 'has_order', extracted: { order: 7 }, decisions: [{ id: 'has_order', verdict: 'true' }] },
      { connection: 'leaves', decisions: [{ verdict: 'false' }, { verdict: 'true' }] },
      { connection: null, error: null },
      { connection: null, error: expect.stringContaining('misconfigured') },
    ]);
    const kinds = model.requests.slice(before).map(({ kind }) => kind);
    expect(kinds.toSorted()).toEqual([...Array(4).fill('extract'), ...Array(4).fill('judge')]);
  });

  test('follows a script to a later prompt, where the way back and `done` count too', async () => {
    const script = { messages: [{ text: 'Seven', extract: { order: 7 } }], replies: { has_order: [true] } };
    const { body } = await tryOut({ step: 'confirm', script, phrasings: ['~wrong one~', '~thanks~', '~hm~'] });
    expect(body.results).toMatchObject([
      { connection: 'has_order', back: true },
      { connection: 'confirmed', back: false },
      { connection: null },
    ]);
    const lost = await tryOut({ step: 'confirm', script: { messages: [] }, phrasings: ['a'] });
    expect(lost.body.error.code).toBe('prompt-not-reached');
    expect((await tryOut({ step: 'bye', phrasings: ['a'] })).body.error.field).toBe('step');
  });

  test('lets a prompt with no greeting speak first, and stops before the next step', async () => {
    const flow = flowOf([prompt('ask'), post('order', model.url)], {
      connections: [{ id: 'go', from: 'ask', to: 'order', when: { question: 'yes' } }],
    });
    const before = model.requests.length;
    expect((await tryOut({ step: 'ask', phrasings: ['~yes~'] }, flow)).body.results).toMatchObject([
      { connection: 'go' },
    ]);
    expect(model.requests.slice(before).map(({ kind }) => kind)).toEqual(['agent', 'judge']);
  });
});

describe('a public chat', () => {
  async function open(flow = helpLine) {
    const { id } = await server.publish(flow);
    const set = (enabled: boolean) => admin.put(`/api/flows/${id}/public-chat`, { enabled });
    return { id, set, page: `/api/public/chat/${(await bodyOf(set(true))).token}` };
  }

  test('shows a visitor their own messages and nothing of the flow, until an admin turns it off', async () => {
    const { id, set, page } = await open();
    const visitor = server.nobody;
    expect(await bodyOf(visitor.get(page))).toEqual({
      title: 'Chat',
      colour: '#2457c5',
      suggestions: [],
      attachments: false,
      listens: false,
      speaks: false,
    });
    const chat = await bodyOf(visitor.post(`${page}/chats`));
    const path = `${page}/chats/${chat.id}`;
    const failed = await visitor.post(`${path}/messages`, { text: '~break~' });
    expect(failed.body).toMatchObject({ status: 'listening', messages: [{}, { role: 'user' }, { role: 'failure' }] });
    const [run] = (await bodyOf(admin.get(`/api/flows/${id}/runs`))).runs;
    expect(failed.text).not.toMatch(new RegExp(`secret-model|greet|Inside name|${id}|${run.id}`));
    expect((await visitor.get(`${page}/chats/${run.id}`)).status).toBe(404);
    expect((await visitor.get(`${(await open()).page}/chats/${chat.id}`)).status).toBe(404);

    const feed = await visitor.socket(`${path}/feed`);
    expect(await feed.waitFor(() => true)).toEqual({ type: 'chat', chat: failed.body });
    await visitor.post(`${path}/messages?wait=0`, { text: '~slowly~' });
    await feed.waitFor(({ text }) => text === 'Let me see');
    const late = await visitor.socket(`${path}/feed`);
    await late.waitFor(({ text }) => text === 'Let me see');

    await set(false);
    expect([await feed.closed, await late.closed]).toEqual([4404, 4404]);
    for (const answer of [visitor.get(page), visitor.get(path), visitor.post(`${page}/chats`)]) {
      expect((await answer).status).toBe(404);
    }
    await admin.post(`/api/runs/${run.id}/cancel`);
  });

  test("streams none of a task's text", async () => {
    const connections = [{ id: 'on', from: 'greet', to: 'ponder', when: { question: 'go' } }];
    const { id, page } = await open(flowOf([prompt('greet', { greeting: 'Hi' }), task('ponder')], { connections }));
    const path = `${page}/chats/${(await bodyOf(server.nobody.post(`${page}/chats`))).id}`;
    const [run] = (await bodyOf(admin.get(`/api/flows/${id}/runs`))).runs;
    const [feed, inside] = [await server.nobody.socket(`${path}/feed`), await admin.socket(`/api/runs/${run.id}/feed`)];
    await server.nobody.post(`${path}/messages?wait=0`, { text: '~go~' });
    await inside.waitFor(({ type, text }) => type === 'text' && text.includes('Private'));
    await admin.post(`/api/runs/${run.id}/cancel`);
    expect(await feed.closed).toBe(1000);
    expect(feed.messages.at(-1).chat.status).toBe('ended');
    expect(JSON.stringify(feed.messages)).not.toContain('Private');
  });

  test('that visitors could not start is refused to the admin, and not explained to visitors', async () => {
    const needsInput = { ...helpLine, inputs: { account: { type: 'text', required: true } } } as const;
    const { id, set, page } = await open();
    await server.publish(needsInput, { id });
    expect(await set(true)).toMatchObject({ status: 422, text: expect.stringContaining('account') });
    expect((await server.nobody.post(`${page}/chats`)).body.error.message).toBe('This chat is not available.');
  });

  test('limits how often an address starts a chat and sends a message', async () => {
    const { page } = await open();
    await server.restart({ SIGNALBOX_RATE_LIMITS: 'true' });
    const exceed = async (allowed: number, path: string, body?: object) => {
      const answers = await Promise.all(Array.from({ length: allowed + 2 }, () => server.nobody.post(path, body)));
      expect(answers.filter(({ status }) => status === 429)).toHaveLength(2);
      return answers.find(({ status }) => status < 300)?.body;
    };
    const chat = await exceed(SERVER_LIMITS.publicChatsPerMinute, `${page}/chats`);
    const path = `${page}/chats/${chat.id}`;
    await exceed(SERVER_LIMITS.publicMessagesPerMinute, `${path}/messages?wait=0`, { text: '~hi~' });
    await expect.poll(async () => (await server.nobody.get(path)).body.status, SOON).toBe('listening');
    const { messages } = await bodyOf(server.nobody.get(path));
    expect(messages).toHaveLength(1 + 2 * SERVER_LIMITS.publicMessagesPerMinute);
  });
});
