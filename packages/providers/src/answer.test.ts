import { afterEach, describe, expect, it } from 'vitest';
import { answerCall } from './answer.ts';
import { providersFromEnvironment } from './environment.ts';
import { never } from './testing/http-server.ts';
import { startModelServer } from './testing/model-server.ts';

const KEY = 'sk-planted-model-key';
const base = { id: 'c1', step: 's', execution: 1, key: 's', turn: 0 };
const agent = (more = {}) => ({
  ...base,
  kind: 'agent',
  agent: { id: 'a' },
  instructions: '',
  system: 'Be brief.',
  messages: [{ role: 'user', text: 'Hello' }],
  tools: [],
  knowledge: [],
  handOffs: [],
  signals: [],
  spoken: false,
  ...more,
});
const judge = (...questions) => ({
  ...base,
  kind: 'judge',
  subject: { previous: 'It is paid.' },
  questions: questions.map((question) => ({ key: question, turn: 0, question })),
});

let server: Awaited<ReturnType<typeof startModelServer>>;
afterEach(() => server?.close());

/** Asks a server that gives these replies in turn, and repeats the last. */
async function ask(call, replies, { timeoutSeconds, ...options } = {}) {
  await server?.close();
  server = await startModelServer(() => (replies.length > 1 ? replies.shift() : replies[0]));
  const providers = {
    modelServer: async () => ({ baseUrl: server.url, apiKey: KEY, defaultModel: 'main-model', timeoutSeconds }),
    findTool: async (name) => ({ name, description: '', inputSchema: { type: 'object' }, call: async () => 'called' }),
  };
  return answerCall(call, providers, options);
}
const answerTo = async (...args) => (await ask(...args)).answer;

describe('an agent', () => {
  it('streams its text, and reports the model and its tokens', async () => {
    const pieces = [];
    const answered = await ask(agent(), ['Grüß dich 世界'], { onText: (text) => pieces.push(text) });
    expect(pieces).toEqual(['Grüß ', 'dich ', '世界']);
    expect(answered).toEqual({
      answer: { text: 'Grüß dich 世界' },
      usage: { model: 'main-model', inputTokens: 10, outputTokens: 3 },
    });
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(server.requests[0].body).not.toHaveProperty('tools');
  });

  it('is offered tools under names that the API takes, and gets their results back', async () => {
    const tools = ['pay.check', 'pay_check', `crm.${'x'.repeat(80)}`];
    const calls = [
      { name: 'pay_check_2', args: { id: 7 } },
      { name: 'pay_check', args: '' },
    ];
    const { toolUses } = await answerTo(agent({ tools }), [{ calls }]);
    expect(toolUses).toMatchObject([
      { tool: 'pay_check', args: { id: 7 } },
      { tool: 'pay.check', args: {} },
    ]);
    for (const name of server.requests[0].functions) expect(name).toMatch(/^[\w-]{1,64}$/);

    const [use] = toolUses;
    const messages = [
      { role: 'user', text: 'Is it paid?' },
      { role: 'assistant', text: '', toolUses: [use] },
      { role: 'tool', toolUseId: use.id, text: 'paid' },
    ];
    await ask(agent({ tools, messages }), ['Paid.']);
    expect(server.requests[0].body.messages.slice(2)).toMatchObject([
      { content: null, tool_calls: [{ id: use.id, function: { name: 'pay_check_2', arguments: '{"id":7}' } }] },
      { role: 'tool', tool_call_id: use.id, content: 'paid' },
    ]);
  });

  const reasoningRefused = { status: 400, message: 'Function tools with reasoning_effort are not supported' };

  it('turns reasoning off where the model calls tools only without it, and keeps its three attempts', async () => {
    const busy = { status: 503, headers: { 'retry-after': '0' } };
    const replies = [reasoningRefused, busy, busy, 'Paid.'];
    expect(await answerTo(agent({ tools: ['pay.check'] }), replies)).toEqual({ text: 'Paid.' });
    expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, 'none', 'none', 'none']);
  });

  it('asks for another model where reasoning can not be turned off', async () => {
    const replies = [reasoningRefused, { status: 400, message: "'reasoning_effort' does not support 'none'" }];
    expect((await answerTo(agent({ tools: ['pay.check'] }), replies)).error).toContain("can't call tools");
    expect(server.requests).toHaveLength(2);
  });

  const team = {
    signals: ['done', 'goBack'],
    handOffs: [
      { kind: 'transfer', to: 'team/billing', name: 'Billing', about: '' },
      { kind: 'delegate', to: 'sales', name: 'Sales', about: '' },
    ],
  };
  const delegate = (task) => ({ name: 'delegate_to_sales', args: { task } });
  it.each([
    [{ calls: [{ name: 'transfer_to_team_billing' }] }, { transfer: 'team/billing' }],
    [{ calls: [{ name: 'transfer_to_legal' }] }, { transfer: 'legal' }],
    [
      { calls: [delegate('a'), delegate('b')] },
      {
        delegations: [
          { to: 'sales', task: 'a' },
          { to: 'sales', task: 'b' },
        ],
      },
    ],
    [{ calls: [{ name: 'report_done', args: { message: 'Thanks.' } }] }, { text: 'Thanks.', done: true }],
    [
      { text: 'Of course.', calls: [{ name: 'go_back' }] },
      { text: 'Of course.', goBack: true },
    ],
  ])('hands off and signals through functions: %j', async (reply, answer) => {
    expect(await answerTo(agent(team), [reply])).toEqual(answer);
  });

  it("can't call a tool that it was not offered", async () => {
    const use = (tool) => ({ ...base, kind: 'tool', tool, args: {}, usedBy: { tools: ['pay.check'], knowledge: [] } });
    expect(await answerTo(use('pay.check'), [])).toEqual({ result: 'called' });
    for (const tool of ['pay.refund', 'knowledge']) {
      expect((await answerTo(use(tool), [])).error).toContain('was not offered');
    }
  });
});

describe('a judge, a route and an extraction', () => {
  it('asks all questions in one request, and leaves a skipped one unanswered', async () => {
    const { answers } = await answerTo(judge('Paid?', 'Late?', 'Rude?'), [
      'Sure!\n```json\n{"q1": {"yes": true, "why": "It says so."}, "q2": {"yes": "no"}, "q3": {"yes": false}}\n```',
    ]);
    expect(answers).toEqual([{ yes: true, why: 'It says so.' }, { error: expect.any(String) }, { yes: false }]);
    expect(server.requests.map(({ questions }) => questions)).toEqual([['Paid?', 'Late?', 'Rude?']]);
  });

  it('asks again without a format where the server takes none', async () => {
    const refusal = { status: 400, message: 'This response_format type is unavailable' };
    expect(await answerTo(judge('Paid?'), [refusal, { answers: [true] }])).toMatchObject({ answers: [{ yes: true }] });
    expect(server.requests[1].body).not.toHaveProperty('response_format');
  });

  it.each([
    ['billing', 'billing'],
    [null, ''],
  ])('reads the choice %j', async (choice, expected) => {
    const call = {
      ...base,
      kind: 'choice',
      subject: { previous: '' },
      options: [{ id: 'billing', name: '', about: '' }],
    };
    expect(await answerTo(call, [{ choice }])).toMatchObject({ choice: expected });
  });

  it('extracts declared fields only, whatever their names', async () => {
    const fields = JSON.parse('{"order.id": {"type": "number"}, "__proto__": {"type": "text"}}');
    const said = '{"order.id": 7, "__proto__": "x", "constructor": 1}';
    const { values } = await answerTo({ ...base, kind: 'extract', fields, transcript: [] }, [said]);
    expect(Object.entries(values)).toEqual([
      ['order.id', 7],
      ['__proto__', 'x'],
    ]);
  });
});

describe('a server in trouble', () => {
  const soon = { 'retry-after-ms': '1' };

  it.each([
    { status: 429, headers: soon },
    { status: 503, headers: { 'retry-after': '0' } },
    { text: 'Hal', ending: 'cut' },
    { text: 'Hal', ending: 'unfinished' },
    { calls: [{ name: 'x', args: '{"a": ' }] },
  ])('is asked again after %j', async (first) => {
    expect(await answerTo(agent(), [first, 'Hello'])).toEqual({ text: 'Hello' });
  });

  it.each([
    [{ status: 429, headers: soon }, 'limiting the rate', 3],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'limiting the rate', 1],
    [{ status: 429, code: 'insufficient_quota' }, 'out of credit', 1],
    [{ status: 429, code: 'credit_balance_exhausted' }, 'out of credit', 1],
    [{ status: 429, code: 'project_spend_limit_exceeded' }, 'over its budget', 1],
    [{ status: 429, code: 'organization_usage_limit_exceeded' }, 'over its budget', 1],
    [{ status: 429, type: 'insufficient_quota' }, 'out of credit', 1],
    [{ status: 429, code: 'rate_limit_exceeded', headers: soon }, 'limiting the rate', 3],
    [{ status: 401, message: `Incorrect API key: ${KEY}` }, 'refused the API key', 1],
    [{ status: 400, message: `Bad header: ${KEY}` }, 'Bad header: [secret]', 1],
    [{ status: 404, message: 'No such model' }, 'No such model', 1],
    [{ status: 400, code: 'context_length_exceeded' }, 'too long', 1],
    [{ refusal: 'I cannot help.' }, 'refused: I cannot help.', 1],
    [{ text: 'Half', ending: 'length' }, 'cut off', 1],
    [{ text: 'Half', ending: 'content_filter' }, 'content filter', 1],
    [{ text: 'Already shown', ending: 'cut' }, 'broke off', 1],
    [{ text: 'x'.repeat(2_000_001) }, 'limit of 2,000,000', 1],
  ])('fails with its cause (%#)', async (reply, cause, requests) => {
    const { error } = await answerTo(agent(), [reply], { onText() {} });
    expect(error).toContain(cause);
    expect(error).not.toContain(KEY);
    expect(server.requests).toHaveLength(requests);
  });

  it('times out in the middle of a reply', async () => {
    const answer = await answerTo(agent(), [{ text: 'Half', ending: 'stall' }], { onText() {}, timeoutSeconds: 0.3 });
    expect(answer).toEqual({ error: expect.stringContaining('did not answer in time'), link: '/models' });
  });

  it.each([never(), { text: 'Half', ending: 'stall' }, { status: 429, headers: { 'retry-after': '59' } }])(
    'is left at once when the run stops (%#)',
    async (reply) => {
      await expect(ask(agent(), [reply], { signal: AbortSignal.timeout(100) })).rejects.toThrow();
    },
  );
});

it('takes its settings from the environment, and sends no key where there is none', async () => {
  server = await startModelServer(() => 'Hello');
  expect((await answerCall(agent(), providersFromEnvironment({}))).answer.link).toBe('/models');
  await answerCall(agent(), providersFromEnvironment({ OPENAI_BASE_URL: server.url, OPENAI_MODEL: 'local' }));
  expect(server.requests[0].model).toBe('local');
  expect(server.requests[0].headers).not.toHaveProperty('authorization');
});
