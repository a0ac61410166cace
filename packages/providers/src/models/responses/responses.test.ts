import { afterAll, beforeEach, expect, test } from 'vitest';
import { answerCall } from '../../answer.ts';
import { afterTools, agentCall, providersOf } from '../../testing/model-calls.ts';
import { startResponsesServer } from '../../testing/responses-server.ts';
import { forgetWorkarounds } from '../workarounds.ts';
import { responsesRequestOf } from './request.ts';

let replies = [];
const openai = await startResponsesServer(() => (replies.length > 1 ? replies.shift() : replies[0]));
afterAll(() => openai.close());
beforeEach(() => {
  openai.requests.length = 0;
  openai.refusals.length = 0;
  forgetWorkarounds();
});

function ask(call, reply, { apiKey = 'first key', ...options } = {}) {
  replies = [reply].flat();
  return answerCall(call, providersOf({ name: 'main', preset: 'openai', baseUrl: openai.url, apiKey }), options);
}
const sent = () => openai.requests.at(-1);
const kinds = () => sent().input.map(({ type, role }) => type ?? role);
const stock = { name: 'stock', args: { item: 'kettle' } };

test('a model reasons and calls tools over several turns, and no request is refused', async () => {
  const first = await ask(agentCall(), { commentary: 'I will look.', calls: [stock, stock] });
  expect(first.answer).toMatchObject({ text: 'I will look.', toolUses: [{ tool: 'stock', args: stock.args }, {}] });
  const messages = afterTools(first);
  const second = await ask(agentCall({ messages }), { calls: [stock] });
  const pieces = [];
  const onText = (text) => pieces.push(text);
  const last = await ask(
    agentCall({ messages: afterTools(second, messages) }),
    { commentary: 'Adding up.', text: 'Twelve left.' },
    { onText },
  );

  expect(last).toEqual({
    answer: { text: 'Twelve left.' },
    reasoning: 'Adding up.',
    usage: {
      provider: 'main',
      model: 'gpt-6-luna-2026-01-01',
      requested: 'gpt-6-luna',
      inputTokens: 100,
      cachedInputTokens: 64,
      outputTokens: 20,
    },
  });
  expect(pieces).toEqual(['Twelve ', 'left.']);
  expect(openai.refusals).toEqual([]);
  expect(kinds().join(' ')).toBe(
    'system user reasoning message function_call function_call function_call_output function_call_output reasoning function_call function_call_output',
  );
  expect(sent()).toMatchObject({ store: false, tools: [{ name: 'stock', strict: false }] });
  expect(sent().input[3]).toMatchObject({ phase: 'commentary', content: [{ text: 'I will look.' }] });
});

test('a hand-off that was asked for beside a tool is not sent back as a call with no output', async () => {
  const handOffs = [{ kind: 'transfer', to: 'legal', name: 'Legal', about: '' }];
  const first = await ask(agentCall({ handOffs }), { calls: [{ name: 'transfer_to_legal' }, stock] });
  await ask(agentCall({ messages: afterTools(first) }), { text: 'Twelve.' });
  expect([openai.refusals, kinds()]).toEqual([[], ['system', 'user', 'function_call', 'function_call_output']]);
});

test('a run that waited with a Chat Completions history goes on', async () => {
  const toolUses = [{ id: 'call_0', tool: 'stock', args: {}, echo: { extra_content: { google: {} } } }];
  const messages = afterTools({ answer: { text: 'Looking.', toolUses, echo: { reasoning_content: 'Hm.' } } });
  expect((await ask(agentCall({ messages }), { text: 'Twelve.' })).answer).toEqual({ text: 'Twelve.' });
  expect([openai.refusals, kinds()]).toEqual([
    [],
    ['system', 'user', 'assistant', 'function_call', 'function_call_output'],
  ]);
});

test("reasoning that a new key can't open is left out, for that request only", async () => {
  const stale = afterTools(await ask(agentCall(), { calls: [stock] }));
  expect((await ask(agentCall({ messages: stale }), { text: 'Twelve.' }, { apiKey: 'new' })).answer).toEqual({
    text: 'Twelve.',
  });
  expect(kinds()).not.toContain('reasoning');
  await ask(agentCall({ messages: stale }), { text: 'Twelve.' });
  expect(kinds()).toContain('reasoning');
});

test.each([
  ['gpt-4.1-mini', 0],
  ['our-4.1-deployment', 1],
])("%s doesn't reason, and calls tools after %i refusals", async (model, refusals) => {
  const first = await ask(agentCall({ model }), { calls: [stock] });
  expect((await ask(agentCall({ model, messages: afterTools(first) }), { text: 'Twelve.' })).answer).toEqual({
    text: 'Twelve.',
  });
  expect(openai.refusals).toHaveLength(refusals);
});

test('formats go as text.format', async () => {
  const judge = { kind: 'judge', subject: { previous: '' }, questions: [{ question: 'Paid?' }] };
  expect((await ask(judge, { text: '{"q1": {"yes": true}}' })).answer).toEqual({ answers: [{ yes: true }] });
  expect(sent().text.format).toMatchObject({
    type: 'json_schema',
    name: 'judge',
    strict: true,
    schema: { required: ['q1'] },
  });
  await ask(agentCall({ tools: [], fields: {}, system: 'Reply in JSON.' }), { text: '{}' });
  expect([sent().text, openai.refusals]).toEqual([{ format: { type: 'json_object' } }, []]);
});

test('a setting that the model refuses is left out and reported, and no other is', async () => {
  const settings = { temperature: 0, maxTokens: 5, reasoningEffort: 'high' };
  for (const _ of ['learnt', 'known'])
    expect((await ask(agentCall({ settings }), { text: 'Hi' })).ignored).toEqual(['temperature']);
  expect(sent()).toMatchObject({ max_output_tokens: 16, reasoning: { effort: 'high' } });
  expect(openai.refusals).toHaveLength(1);
  expect(
    await ask(agentCall({ settings: { ...settings, reasoningEffort: 'none' } }), { text: 'Hi' }),
  ).not.toHaveProperty('ignored');
  expect((await ask(agentCall({ settings, model: 'gpt-4.1' }), { text: 'Hi' })).ignored).toEqual(['reasoningEffort']);
  expect(sent().temperature).toBe(0);
});

const incomplete = (reason) => ({ type: 'response.incomplete', response: { incomplete_details: { reason } } });
const failed = (code) => ({ type: 'response.failed', response: { error: { code, message: 'No luck' } } });

test.each([
  [{ last: incomplete('max_output_tokens') }, 'cut off', true],
  [{ last: incomplete('content_filter') }, 'content filter', true],
  [{ refusal: 'I cannot help.' }, 'refused: I cannot help.', true],
  [{ last: failed('invalid_image') }, 'No luck', true],
  [{ last: failed('invalid_prompt') }, 'content filter', true],
  [{ last: failed('server_error') }, 'No luck', undefined],
  [{ last: { type: 'error', code: 'rate_limit_exceeded', message: 'No luck' } }, 'No luck', undefined],
  [{ last: { type: 'error', error: { code: 'insufficient_quota', message: 'No luck' } } }, 'out of credit', true],
  [{ last: null }, 'broke off', undefined],
])('half a reply never passes for a whole one: %j', async (reply, cause, final) => {
  const { answer } = await ask(agentCall({ attempt: { number: 1, of: 2 } }), {
    text: 'Half',
    calls: [stock],
    ...reply,
  });
  expect([answer.error, answer.final]).toEqual([expect.stringContaining(cause), final]);
});

test('the tokens of a reply that was cut off are counted', async () => {
  expect((await ask(agentCall(), { last: incomplete('max_output_tokens') })).usage.outputTokens).toBe(20);
});

test('images and documents go as input parts', () => {
  const [url, file] = [
    'data:image/png;base64,AA==',
    { filename: 'a.pdf', file_data: 'data:application/pdf;base64,AA==' },
  ];
  const content = [
    { type: 'text', text: 'Read' },
    { type: 'image_url', image_url: { url } },
    { type: 'file', file },
  ];
  expect(responsesRequestOf({ model: 'm', messages: [{ role: 'user', content }] }).input[0].content).toEqual([
    { type: 'input_text', text: 'Read' },
    { type: 'input_image', image_url: url, detail: 'auto' },
    { type: 'input_file', ...file },
  ]);
});
