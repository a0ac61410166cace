import { afterEach, describe, expect, test } from 'vitest';
import { answerCall } from '../answer.ts';
import { listen } from '../testing/http-server.ts';
import { startModelServer } from '../testing/model-server.ts';
import { forgetWorkarounds } from './workarounds.ts';

const base = { id: 'a', step: 's', execution: 1, key: 's', turn: 0 };
const user = (text) => ({ role: 'user', text });
const assistant = (text, more = {}) => ({ role: 'assistant', text, ...more });
const agent = (more = {}) => ({
  ...base,
  ...{ kind: 'agent', agent: { id: 'a' }, system: 'Be brief.', messages: [user('Hello')] },
  ...{ tools: ['stock'], knowledge: [], handOffs: [], signals: [], spoken: false },
  ...more,
});
const judge = { ...base, kind: 'judge', subject: { previous: '' }, questions: [{ question: 'Paid?' }] };

let server: Awaited<ReturnType<typeof startModelServer>>;
afterEach(async () => {
  await server?.close();
  forgetWorkarounds();
});

function ask(call, { onText, ...settings } = {}) {
  const providers = {
    modelServer: async () => ({ baseUrl: server.url, ...settings }),
    findTool: async (name) => ({ name, description: '', inputSchema: { type: 'object' } }),
  };
  return answerCall(call, providers, { onText });
}

/** The server gives these replies in turn, and repeats the last. */
async function serve(...replies) {
  server = await startModelServer(() => (replies.length > 1 ? replies.shift() : replies[0]));
}

const sent = () => server.requests.at(-1).body;

describe('reasoning', () => {
  const thinking = (text) => ({ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] });
  const forms = {
    tags: (thought, text) => `<think> ${thought} </think> ${text}`,
    'a closing tag': (thought, text) => `${thought}\n</think>\n\n${text}`,
    reasoning_content: (thought, text) => ({ deltas: [{ reasoning_content: thought }], text }),
    'both fields': (thought, text) => ({ deltas: [{ reasoning: thought, reasoning_content: thought }], text }),
    'output blocks': (thought, text) => ({
      deltas: [
        {
          content: [
            { type: 'reasoning', text: thought },
            { type: 'output_text', text },
          ],
        },
      ],
    }),
    blocks: (thought, text) => ({ deltas: [thinking(thought), { content: [{ type: 'text', text }] }] }),
  };

  test.each(Object.entries(forms))('in %s is kept from the answer, the stream and a judge', async (_, form) => {
    await serve(form('A secret plan.', 'No refund.'), form('Or {"q1": {"yes": true}}?', '{"q1": {"yes": false}}'));
    const pieces = [];
    const answered = await ask(agent({ spoken: true }), { onText: (text) => pieces.push(text) });
    expect(answered).toMatchObject({ answer: { text: 'No refund.' }, reasoning: 'A secret plan.' });
    expect(pieces.join('')).toBe('No refund.');
    expect((await ask(judge)).answer).toEqual({ answers: [{ yes: false }] });
  });

  test('that may have no opening tag is not shown to a user, even when the reply is cut off', async () => {
    await serve('Plain.', { text: 'A secret plan', ending: 'length' });
    const pieces = [];
    for (const _ of ['whole', 'cut']) await ask(agent({ spoken: true }), { onText: (text) => pieces.push(text) });
    expect(pieces).toEqual([]);
  });

  test("is taken back from a task's stream when its closing tag comes", async () => {
    await serve('A secret plan </think> No refund.');
    let shown = '';
    await ask(agent(), { onText: (text, offset) => (shown = shown.slice(0, offset) + text) });
    expect(shown).toBe('No refund.');
  });
});

describe('tool calls', () => {
  const piece = (args, more = {}) => ({ function: { name: 'stock', arguments: args }, ...more });
  const rest = (args, more = {}) => ({ function: { arguments: args }, ...more });

  test.each([
    ['no index or id', [piece('{"n":1}'), piece('{"n":2}')]],
    ['one index and empty ids', [piece('{"n":1}', { index: 0, id: '' }), piece('{"n":2}', { index: 0, id: '' })]],
    ['one id', [piece('{"n":1}', { index: 0, id: 'x' }), piece('{"n":2}', { index: 1, id: 'x' })]],
    ['no index or id, in pieces', [piece(''), rest('{"n":1}'), piece(''), rest('{"n"'), rest(':2}')]],
    ['the name in each piece', [piece('{"n":'), piece('1}'), piece('{"n":'), piece('2}')]],
    ['ids alone', [piece('{"n"', { id: 'x' }), piece('{"n":2}', { id: 'y' }), rest(':1}', { id: 'x' })]],
    ['objects for arguments', [piece({ n: 1 }), piece({ n: 2 })]],
  ])('with %s are told apart', async (_, pieces) => {
    await serve({ deltas: pieces.map((each) => ({ tool_calls: [each] })) });
    const { toolUses } = (await ask(agent())).answer;
    expect(toolUses.map(({ args }) => args)).toEqual([{ n: 1 }, { n: 2 }]);
    expect(toolUses[0].id).not.toBe(toolUses[1].id);
  });

  test('go back with what the server attached, and nothing else', async () => {
    const extra_content = { google: { thought_signature: 'c2ln' } };
    const detail = (more) => ({ reasoning_details: [{ type: 'reasoning.text', index: 0, ...more }] });
    const thoughts = [{ reasoning_content: 'Look ' }, { reasoning_content: 'it up.', reasoning: 'it up.' }];
    const details = [detail({ text: 'Lo' }), detail({ text: 'ok', signature: 's' })];
    await serve({ deltas: [...thoughts, ...details, { tool_calls: [piece('{}', { extra_content })] }] }, 'Twelve.');
    const { answer } = await ask(agent());
    const [{ id }] = answer.toolUses;
    expect(id).toMatch(/^[a-z0-9]{9}$/);
    await ask(agent({ messages: [user('Hello'), assistant('', answer), { role: 'tool', toolUseId: id, text: '12' }] }));
    expect(sent().messages[2]).toEqual({
      ...{ role: 'assistant', content: null, reasoning_content: 'Look it up.' },
      ...detail({ text: 'Look', signature: 's' }),
      tool_calls: [{ id, type: 'function', extra_content, function: { name: 'stock', arguments: '{}' } }],
    });
  });

  test('that Groq finds malformed are asked for again', async () => {
    await serve({ status: 400, code: 'tool_use_failed' }, 'Hello');
    expect((await ask(agent())).answer).toEqual({ text: 'Hello' });
  });
});

test('roles alternate, with the user first and never straight after a tool', async () => {
  await serve('At nine.');
  const used = [assistant('', { toolUses: [{ id: 'x', tool: 'stock', args: {} }] }), { role: 'tool', text: '12' }];
  await ask(agent({ messages: [assistant('Hi.'), assistant('Yes?'), user('A'), user('B'), ...used, user('Go on.')] }));
  expect(sent().messages.map(({ role, content }) => [role, content])).toEqual([
    ['system', 'Be brief.'],
    ['user', expect.any(String)],
    ['assistant', 'Hi.\n\nYes?'],
    ['user', 'A\n\nB'],
    ['assistant', null],
    ['tool', '12\n\nGo on.'],
  ]);
});

test.each([
  ['eos', { text: 'You may' }],
  ['abort', { error: expect.stringContaining('"abort"') }],
  ['model_length', { error: expect.stringContaining('cut off') }],
])('a reply that ends with %s gives %j', async (ending, answer) => {
  await serve({ text: 'You may', ending });
  expect((await ask(agent(), { onText() {} })).answer).toEqual(answer);
});

test.each([
  ['a long text, cut', 'The kettle is blue. '.repeat(1500), 2050, true],
  ['Chinese, cut', '水壶是蓝色的。'.repeat(3000), 2050, true],
  ['a long text, whole', 'The kettle is blue. '.repeat(1500), 7500, false],
  ['rules and padding, whole', `${'-'.repeat(80)}${' '.repeat(80)}\n`.repeat(500), 1000, false],
])('the count of prompt tokens is checked: %s', async (_, text, promptTokens, isCut) => {
  await serve({ text: 'Blue.', promptTokens });
  const { answer } = await ask(agent({ messages: [user(text)] }));
  expect(answer).toEqual(isCut ? { error: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') } : { text: 'Blue.' });
});

test.each([
  [400, [{ error: { code: 400, message: 'No such luck' } }]],
  [400, { object: 'error', message: 'No such luck' }],
  [422, { message: { detail: [{ msg: 'No such luck' }] } }],
  [422, { detail: 'No such luck' }],
  [400, { error: 'No such luck' }],
  [400, { error: 'Bad Request', message: 'No such luck' }],
  [400, { error: { message: 'Provider returned error', metadata: { raw: '{"message":"No such luck"}' } } }],
  [400, { fault: 'No such luck' }],
  [400, 'No such luck'],
  [200, { error: 'No such luck' }],
])("the server's own words are shown: %i %j", async (status, body) => {
  await serve({ status, body });
  expect((await ask(agent())).answer.error).toContain('No such luck');
});

test('a stream of empty chunks times out', async () => {
  server = await listen(async (_, response) => {
    const send = (delta) => response.write(`data: ${JSON.stringify({ choices: [{ delta }] })}\n\n`);
    send({ content: 'So' });
    const timer = setInterval(send, 10, { content: '' });
    response.on('close', () => clearInterval(timer));
  });
  expect((await ask(agent(), { timeoutSeconds: 0.3, onText() {} })).answer.error).toContain('did not answer in time');
});

test.each([
  ['response_format is unavailable', judge, (body) => !body.response_format],
  ['Tools need reasoning_effort none', agent(), (body) => body.reasoning_effort === 'none'],
  ['System role not supported', agent(), (body) => body.messages[0].content === 'Be brief.\n\nHello'],
  ['Extra input: stream_options', agent(), (body) => !body.stream_options],
  [
    'The reasoning_content must be passed back',
    agent({ messages: [assistant('Hi.'), user('Hello')] }),
    (body) => body.messages[2].reasoning_content === '',
  ],
])('"%s" is heard once for each model', async (message, call, isTaken) => {
  server = await startModelServer(({ body }) => (isTaken(body) ? { answers: [true] } : { status: 400, message }));
  for (const model of ['one', 'one', 'two']) expect((await ask({ ...call, model })).answer).not.toHaveProperty('error');
  expect(server.requests.map(({ model }) => model)).toEqual(['one', 'one', 'one', 'two', 'two']);
});
