import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { answerCall } from '../answer.ts';
import { providersFromEnvironment } from '../environment.ts';
import { CallProblem } from '../problem.ts';
import { startHttpServer } from '../testing/http-server.ts';
import { afterTools, agentCall, providersOf } from '../testing/model-calls.ts';
import { startModelServer } from '../testing/model-server.ts';
import { listModels } from './list-models.ts';
import { presetNameOf } from './presets.ts';
import { forgetWorkarounds } from './workarounds.ts';

let replies = {};
const main = await startModelServer((request) => replies.main?.(request) ?? 'From main');
const spare = await startModelServer((request) => replies.spare?.(request) ?? 'From spare');
afterAll(() => Promise.all([main.close(), spare.close()]));
beforeEach(() => {
  replies = {};
  main.requests.length = 0;
  spare.requests.length = 0;
  forgetWorkarounds();
  vi.unstubAllEnvs();
});

function ask(more, { preset, ...options } = {}) {
  const providers = providersOf(
    { name: 'main', baseUrl: main.url, apiKey: 'main key', defaultModel: 'big' },
    { name: 'spare', baseUrl: spare.url, apiKey: 'spare key', defaultModel: 'small', preset },
  );
  return answerCall(agentCall(more), providers, options);
}

describe('a name', () => {
  test.each([
    [undefined, 'main', 'big'],
    ['meta/llama3.2:1b@q4', 'main', 'meta/llama3.2:1b@q4'],
    ['ft:gpt-4.1:acme::x1', 'main', 'ft:gpt-4.1:acme::x1'],
    ['spare::ft:gpt-4.1:acme::x1', 'spare', 'ft:gpt-4.1:acme::x1'],
    ['spare::', 'spare', 'small'],
  ])('%s is asked at %s as %s, with that key', async (name, provider, model) => {
    expect((await ask({ model: name })).usage).toMatchObject({ provider, model });
    expect([...main.requests, ...spare.requests]).toMatchObject([
      { model, headers: { authorization: `Bearer ${provider} key` } },
    ]);
  });

  test('of an unknown provider fails, and goes to no other', async () => {
    expect((await ask({ model: 'gone::big' })).answer).toEqual({
      error: expect.stringContaining('no model provider "gone"'),
      link: '/models',
    });
    expect(main.requests).toEqual([]);
  });

  test("finds the command line's providers in its environment, and only main gets the SDK's own headers", async () => {
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Gateway-Key: secret');
    vi.stubEnv('OPENAI_ORG_ID', 'acme');
    const providers = providersFromEnvironment({
      OPENAI_BASE_URL: main.url,
      SIGNALBOX_PROVIDER_MY_LAB_URL: spare.url,
      SIGNALBOX_PROVIDER_MY_LAB_KEY: 'lab',
    });
    const answerOf = async (model) => (await answerCall(agentCall({ model, tools: [] }), providers)).answer;
    expect([await answerOf('a'), await answerOf('my-lab::a')]).toEqual([{ text: 'From main' }, { text: 'From spare' }]);
    expect(main.requests[0].headers['x-gateway-key']).toBe('secret');
    expect(spare.requests[0].headers.authorization).toBe('Bearer lab');
    expect(JSON.stringify(spare.requests[0].headers)).not.toMatch(/secret|acme/);
    expect((await answerOf('new-lab::a')).error).toContain('SIGNALBOX_PROVIDER_NEW_LAB_URL');
  });
});

describe('a preset', () => {
  const settings = { temperature: 0, maxTokens: 200, reasoningEffort: 'low' };
  const usual = { max_tokens: 200, reasoning_effort: 'low', response_format: { type: 'json_object' } };

  test.each([
    ['azure', { ...usual, max_tokens: undefined, max_completion_tokens: 200 }],
    ['anthropic', { max_tokens: 200 }],
    ['openrouter', { ...usual, reasoning_effort: undefined, reasoning: { effort: 'low' } }],
    ['gemini', usual],
    ['ollama', usual],
  ])('%s gets the settings under the names that it takes', async (preset, expected) => {
    const { ignored } = await ask({ model: 'spare::', settings, tools: [], fields: {} }, { preset });
    const {
      model: _model,
      messages: _messages,
      stream: _stream,
      stream_options: _options,
      ...rest
    } = spare.requests[0].body;
    expect(rest).toEqual({ temperature: 0, ...expected });
    expect(ignored).toEqual(preset === 'anthropic' ? ['reasoningEffort'] : undefined);
  });

  test.each([
    [
      "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
      (body) => body.max_completion_tokens === 200 && !body.max_tokens,
      undefined,
    ],
    ['`temperature` is deprecated for this model.', (body) => !('temperature' in body), ['temperature']],
    ['"llama3.2" does not support thinking', (body) => !body.reasoning_effort, ['reasoningEffort']],
    [
      "'reasoning_effort' does not support 'low' with this model.",
      (body) => !body.reasoning_effort,
      ['reasoningEffort'],
    ],
    [
      'Function tools with reasoning_effort are not supported',
      (body) => body.reasoning_effort === 'none',
      ['reasoningEffort'],
    ],
  ])('that is told "%s" asks otherwise', async (message, isTaken, ignored) => {
    replies.main = ({ body }) => (isTaken(body) ? 'Fine' : { status: 400, message });
    const answered = await ask({ settings });
    expect([answered.answer, answered.ignored, main.requests.length]).toEqual([{ text: 'Fine' }, ignored, 2]);
  });

  test.each([
    ['https://api.openai.com/v1', 'openai'],
    ['https://eu.api.openai.com/v1', 'openai'],
    ['https://api.openai.com.example.com/v1', 'other'],
    ['https://acme.openai.azure.com/openai/v1/', 'azure'],
    ['https://api.anthropic.com/v1/', 'anthropic'],
    ['https://generativelanguage.googleapis.com/v1beta/openai/', 'gemini'],
    ['https://openrouter.ai/api/v1', 'openrouter'],
    ['http://localhost:11434/v1', 'ollama'],
  ])('is told from %s', (baseUrl, preset) => expect(presetNameOf({ baseUrl })).toBe(preset));

  test.each([
    ['anthropic', '/v1/', '/v1/models?limit=1000', { 'x-api-key': 'key', 'anthropic-version': '2023-06-01' }],
    ['azure', '/', '/openai/deployments?api-version=2023-03-15-preview', { 'api-key': 'key' }],
    ['gemini', '/v1beta/openai', '/v1beta/openai/models', { authorization: 'Bearer key' }],
  ])('%s lists its models in its own way', async (preset, base, path, headers) => {
    const data = ['b', 'a'].map((id) => ({ id: preset === 'gemini' ? `models/${id}` : id }));
    const server = await startHttpServer(() => ({ body: { data } }));
    expect(await listModels({ name: 'p', preset, baseUrl: server.url + base, apiKey: 'key' })).toEqual(['a', 'b']);
    expect(server.requests).toMatchObject([{ path, headers }]);
    await server.close();
  });

  test("whose key is in a header of its own doesn't follow a redirect with it", async () => {
    const elsewhere = await startHttpServer();
    const server = await startHttpServer(() => ({ status: 307, headers: { location: elsewhere.url } }));
    await expect(listModels({ name: 'p', preset: 'anthropic', baseUrl: server.url, apiKey: 'key' })).rejects.toThrow(
      CallProblem,
    );
    expect(elsewhere.requests).toEqual([]);
    await Promise.all([server.close(), elsewhere.close()]);
  });
});

test.each([401, 402, 404])('a refusal with %i names the provider to mend', async (status) => {
  replies.spare = () => ({ status });
  expect((await ask({ model: 'spare::' })).answer.error).toContain('for the provider "spare"');
});

describe('a fallback', () => {
  const fallbackModel = 'spare::small';
  const down = { status: 503, message: 'Overloaded', headers: { 'retry-after': '0' } };

  test.each([
    [down, 'Overloaded', 3],
    [{ status: 401 }, 'refused the API key', 1],
    [{ status: 402 }, 'out of credit', 1],
    [{ status: 404 }, 'not available', 1],
    [{ status: 400, code: 'context_length_exceeded' }, 'too long', 1],
  ])('answers after %j, and says why', async (reply, why, requests) => {
    replies.main = () => reply;
    expect(await ask({ fallbackModel })).toMatchObject({
      answer: { text: 'From spare' },
      fallback: { model: fallbackModel, insteadOf: 'big', why: expect.stringContaining(why) },
    });
    expect(main.requests).toHaveLength(requests);
  });

  test('answers for a provider that is gone', async () => {
    expect((await ask({ model: 'gone::big', fallbackModel })).fallback.why).toContain('"gone"');
  });

  test.each([
    [{ text: 'Already shown', ending: 'cut' }, {}],
    [{ refusal: 'No.' }, {}],
    [{ ending: 'length' }, {}],
    [{ ending: 'content_filter' }, {}],
    [{ status: 400, code: 'content_filter' }, {}],
    ['Unasked', { tools: ['missing'] }],
    [{ status: 401 }, { fallbackModel: 'main::big' }],
  ])('is not asked after %j with %j', async (reply, more) => {
    replies.main = () => reply;
    expect((await ask({ fallbackModel, ...more }, { onText() {} })).answer.error).not.toContain('fallback');
    expect(spare.requests).toEqual([]);
    expect(main.requests.length).toBeLessThan(2);
  });

  test('that fails too gives both causes, and a retry goes on while either may answer', async () => {
    replies = { main: () => down, spare: () => ({ status: 401 }) };
    const { answer } = await ask({ fallbackModel, attempt: { number: 1, of: 2 } });
    expect(answer.error).toMatch(/Overloaded.*spare::small, failed too.*API key/);
    expect([answer.status, answer.final]).toEqual([503, undefined]);
  });

  test("has its tokens counted apart from the first model's", async () => {
    replies.main = () => ({ text: '', promptTokens: 7 });
    expect((await ask({ fallbackModel, attempt: { number: 1, of: 1 } })).usage).toEqual({
      ...{ provider: 'spare', model: 'small', inputTokens: 17, outputTokens: 2 },
      byModel: [
        { provider: 'main', model: 'big', inputTokens: 7, outputTokens: 0 },
        { provider: 'spare', model: 'small', inputTokens: 10, outputTokens: 2 },
      ],
    });
  });

  test.each(['main', 'spare'])('is held to the check before each request, which refuses %s', async (refused) => {
    replies.main = () => ({ status: 401 });
    const meter = async ({ provider }) => {
      if (provider === refused) throw new CallProblem('Over budget.');
    };
    expect((await ask({ fallbackModel }, { meter })).answer.error).toContain('Over budget.');
    expect([main.requests.length, spare.requests.length]).toEqual([refused === 'main' ? 0 : 1, 0]);
  });

  test("gets none of the first model's echo, nor that one any of its", async () => {
    const signed = (who) => ({
      deltas: [
        { reasoning_content: `${who} thought` },
        {
          tool_calls: [
            {
              id: `${who}:0`,
              function: { name: 'stock', arguments: '{}' },
              extra_content: { signature: `${who} signed` },
            },
          ],
        },
      ],
    });
    replies = { main: () => signed('first'), spare: () => signed('second') };
    const messages = afterTools(await ask({ fallbackModel }));
    replies.main = () => ({ status: 401 });
    const next = afterTools(await ask({ fallbackModel, messages }, { preset: 'gemini' }), messages);
    const [, , turn, result] = spare.requests[0].body.messages;
    expect(JSON.stringify(spare.requests[0].body)).not.toContain('first');
    expect(turn.tool_calls).toMatchObject([
      { id: result.tool_call_id, extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } },
    ]);

    replies.main = undefined;
    await ask({ fallbackModel, messages: next });
    expect(JSON.stringify(main.requests.at(-1).body).match(/(first|second) \w+|"from"/g)).toEqual([
      'first thought',
      'first signed',
    ]);
  });
});
