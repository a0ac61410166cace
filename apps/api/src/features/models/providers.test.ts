import { startModelServer, TEST_MODELS } from '@signalbox/providers/testing/model-server';
import { startResponsesServer } from '@signalbox/providers/testing/responses-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher, task } from '../../testing/runs.ts';

const given = await startModelServer(() => 'From the environment');
const lab = await startModelServer(() => 'From the lab');
const openai = await startResponsesServer(({ input }) =>
  input.length > 2 ? { text: 'Done' } : { calls: [{ name: 'http' }] },
);
const server = await serverForFile([given, lab, openai], { OPENAI_BASE_URL: given.url, OPENAI_API_KEY: 'given key' });
const admin = await server.as('admin');

const PROVIDERS = '/api/models/providers';
const settings = { baseUrl: lab.url, defaultModel: 'small-model', timeoutSeconds: 30 };
const states = async () =>
  (await bodyOf(admin.get(PROVIDERS))).map(({ name, source, isDefault }) => [name, source, isDefault]);
async function run(steps: object[], rest: object = {}) {
  const { id } = await server.publish(flowOf(steps, rest));
  return bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, {}));
}

test("a new provider doesn't displace the default, and keeps its key for its own server", async () => {
  const add = () => admin.post(PROVIDERS, { ...settings, name: 'lab', apiKey: 'the lab key' });
  expect((await Promise.all([add(), add()])).map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await states()).toEqual([
    ['lab', 'saved', false],
    ['main', 'environment', true],
  ]);
  expect((await admin.get(PROVIDERS)).text).not.toMatch(/the lab key|given key|sealed/);

  expect((await admin.put(`${PROVIDERS}/lab`, { ...settings, baseUrl: given.url })).body.error.field).toBe('apiKey');
  expect((await admin.post('/api/models/list', { name: 'main', baseUrl: lab.url })).body.error.field).toBe('apiKey');
  expect(await bodyOf(admin.post('/api/models/list', { name: 'lab', baseUrl: lab.url }))).toEqual({
    names: TEST_MODELS,
  });
  expect(await bodyOf(admin.get(`${PROVIDERS}/lab/models`))).toEqual({ names: TEST_MODELS });
  await bodyOf(admin.put(`${PROVIDERS}/lab`, settings));
  expect((await bodyOf(admin.post(`${PROVIDERS}/lab/test`))).message).toBe('small-model answered.');
  expect(lab.requests.at(-1).headers.authorization).toBe('Bearer the lab key');
});

test("each setting is the task's, else the agent's, else the flow's", async () => {
  const { stm } = await run([task('a', { model: 'lab::large', temperature: 0 }), task('b')], {
    settings: { temperature: 1, maxTokens: 500, reasoningEffort: 'low' },
    agents: [{ id: 'agent', temperature: 0.5, maxTokens: 100 }],
  });
  expect(stm).toEqual({ a: 'From the lab', b: 'From the environment' });
  const inherited = { max_tokens: 100, reasoning_effort: 'low' };
  expect(lab.requests.at(-1).body).toMatchObject({ model: 'large', temperature: 0, ...inherited });
  expect(given.requests.at(-1).body).toMatchObject({ temperature: 0.5, ...inherited });
});

test('bare names follow the default, and a removed provider fails or falls back', async () => {
  await bodyOf(admin.post(`${PROVIDERS}/lab/default`));
  expect((await run([task('a')])).stm.a).toBe('From the lab');
  expect((await bodyOf(admin.get('/api/models/settings'))).baseUrl).toBe(lab.url);

  await bodyOf(admin.delete(`${PROVIDERS}/lab`));
  expect((await admin.put(`${PROVIDERS}/lab`, settings)).status).toBe(404);
  expect((await admin.delete(`${PROVIDERS}/main`)).status).toBe(409);
  const ended = await run([
    task('a', { model: 'lab::large' }),
    task('b', { model: 'lab::large', fallbackModel: 'spare' }),
  ]);
  const [failed, answered] = await new RunWatcher(admin, ended).events('call-answered');
  expect(failed.answer.error).toContain('no model provider "lab"');
  expect(answered).toMatchObject({
    fallback: { model: 'spare', insteadOf: 'lab::large' },
    usage: { provider: 'main' },
  });
});

test("OpenAI's encrypted reasoning goes back after a tool, from the stored log", async () => {
  await bodyOf(admin.post(PROVIDERS, { ...settings, name: 'openai', preset: 'openai', baseUrl: openai.url }));
  const { id } = await server.publish(
    flowOf([task('a')], { agents: [{ id: 'agent', model: 'openai::', tools: ['http'] }] }),
  );
  const preview = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/previews`, { mode: 'real' })));
  await preview.atRest();
  const [{ call }] = await preview.events('call-held');
  await server.restart();
  await bodyOf(preview.post('permissions', { call, allow: false }));
  await expect.poll(async () => (await preview.atRest()).stm).toEqual({ a: 'Done' });
  expect(openai.refusals).toEqual([]);
  expect(openai.requests.at(-1).input[2]).toMatchObject({ type: 'reasoning', encrypted_content: expect.any(String) });
});
