import { never, startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, post, RunWatcher, task } from '../../testing/runs.ts';
import type { Member } from '../../testing/visitors.ts';

const model = await startModelServer(({ system, last }) => ((system + last).includes('Hang') ? never() : 'Looks fine'));
const outside = await startHttpServer();
const server = await serverForFile([model, outside], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'main-model',
  SIGNALBOX_ALLOWED_HOSTS: outside.host,
});
const developer = await server.as('developer');
const tester = await server.as('tester');

const risk = flowOf(
  [
    task('score', { markers: ['##HIGH##', '##LOW##'] }),
    task('escalate'),
    { id: 'file', type: 'set', values: { a: 1 } },
  ],
  {
    inputs: { contract: { type: 'text', required: true } },
    connections: [
      { id: 'high', from: 'score', to: 'escalate', when: { expression: "'##HIGH##' in stm.score" } },
      { id: 'low', from: 'score', to: 'file', when: { expression: "'##LOW##' in stm.score" } },
    ],
  },
);
const input = { contract: 'Unlimited liability' };

async function preview(flow, body: object, by = tester) {
  const { id } = await server.createFlow(flow);
  const run = await bodyOf(by.post(`/api/flows/${id}/previews`, { mode: 'rehearsal', ...body }));
  return new RunWatcher(by, run);
}

test('a rehearsal takes what the script has, and asks the tester for the rest', async () => {
  const run = await preview(risk, { script: { input, replies: { score: ['Bad. ##HIGH##'] } } });
  expect(await run.atRest()).toMatchObject({ status: 'paused', source: 'rehearsal', version: null, input });
  const [{ call }] = await run.events('call-held');

  expect((await run.post('answers', { call, answer: { result: 1 } })).body.error.field).toBe('answer');
  expect((await run.post('permissions', { call, allow: true })).status).toBe(409);
  expect((await run.post('answers', { call, answer: { text: 'Briefed.' } })).status).toBe(202);
  expect(await run.atRest()).toMatchObject({
    status: 'completed',
    result: 'Briefed.',
    steps: [{ step: 'score' }, { step: 'escalate' }],
    decisions: [
      { id: 'high', verdict: 'true' },
      { id: 'low', verdict: 'false' },
    ],
  });
  expect((await run.post('answers', { call, answer: { text: 'Again' } })).body.error.code).toBe('not-held');
  expect(model.requests).toEqual([]);
});

test('bad input and a flow with errors are refused, and only a developer previews what is on screen', async () => {
  const { id } = await server.createFlow(risk);
  const start = (by: Member, body: object) => by.post(`/api/flows/${id}/previews`, { mode: 'rehearsal', ...body });
  expect((await start(tester, { input: { contract: 5 } })).body.error).toMatchObject({ field: 'contract' });
  const broken = { ...risk, connections: [{ id: 'c', from: 'score', to: 'file', when: { expression: '1 +' } }] };
  expect((await start(developer, { input, flow: broken })).body.error.code).toBe('has-errors');
  expect((await start(developer, { input, flow: { steps: 5 } })).status).toBe(400);

  const flow = flowOf([{ id: 'other', type: 'set', values: { a: 1 } }]);
  expect((await start(developer, { input, flow })).body.trigger).toBe('other');
  expect((await start(tester, { input, flow })).body.trigger).toBe('score');
  expect((await tester.get('/api/runs/nonsense')).status).toBe(404);
  expect((await tester.post('/api/runs/nonsense/cancel')).status).toBe(404);
});

test('a real preview asks before each tool call, and counts tokens', async () => {
  const flow = flowOf([task('write'), post('first', `${outside.url}/first`), post('second', `${outside.url}/second`)]);
  const run = await preview(flow, { mode: 'real' });
  for (const allow of [true, false]) {
    expect((await run.atRest()).status).toBe('paused');
    expect(outside.requests).toHaveLength(allow ? 0 : 1);
    await run.post('permissions', { call: (await run.events('call-held')).at(-1).call, allow });
  }
  expect(await run.atRest()).toMatchObject({
    status: 'completed',
    failures: 1,
    inputTokens: 10,
    result: { error: 'Test Tester did not allow this tool call, so it was not made.' },
    steps: [{ result: 'Looks fine', inputTokens: 10, outputTokens: 2 }, { status: 'ok' }, { status: 'failed' }],
  });
  expect(outside.requests.map(({ path }) => path)).toEqual(['/first']);
});

test("a file in a tester's reply becomes the run's, unless it is someone else's upload", async () => {
  const read = { id: 'read', type: 'action', tool: 'read_file', args: { file: '{{stm.fetch}}' } };
  const resultWithUploadOf = async (uploader: Member) => {
    const file = await bodyOf(uploader.post('/api/files?name=terms.txt', new Blob(['Thirty days'])));
    const run = await preview(flowOf([post('fetch', outside.url), read]), { mode: 'real' });
    const held = async () => (await run.atRest()) && (await run.events('call-held')).at(-1).call;
    await run.post('answers', { call: await held(), answer: { result: file } });
    await run.post('permissions', { call: await held(), allow: true });
    return (await run.atRest()).result;
  };
  expect(await resultWithUploadOf(tester)).toMatchObject({ text: 'Thirty days' });
  expect((await resultWithUploadOf(developer)).error).toContain('is not a file of this run');
});

test('a preview stops at breakpoints, goes one step at a time, and does nothing more once stopped', async () => {
  const flow = flowOf(['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, type: 'set', values: { [id]: 1 } })));
  const run = await preview(flow, { breakpoints: ['b'] });
  const ran = async () => (await run.atRest()).steps.map(({ step }) => step).join('');
  expect(await ran()).toBe('a');
  await run.post('debug', { action: 'step' });
  expect(await ran()).toBe('ab');
  await run.post('debug', { action: 'continue', breakpoints: ['e'] });
  expect(await ran()).toBe('abcd');
  await run.post('cancel');
  expect(await ran()).toBe('abcd');
  expect((await run.atRest()).status).toBe('cancelled');
  expect((await run.post('cancel')).body.error.code).toBe('run-ended');

  const again = new RunWatcher(tester, await bodyOf(run.post('again')));
  expect((await again.atRest()).stm).toEqual({ a: 1, b: 1, c: 1, d: 1, e: 1 });
});

test('stopping ends a run whose model never answers', async () => {
  const asked = model.requests.length;
  const run = await preview(flowOf([task('stuck', { instructions: 'Hang' })]), { mode: 'real' });
  await vi.waitUntil(() => model.requests.length > asked, 20_000);
  await run.post('cancel');
  expect((await run.atRest()).status).toBe('cancelled');
});

test('run from here asks the model only from that step on', async () => {
  const first = await preview(flowOf([task('a'), task('b'), task('c')]), { mode: 'real', input });
  await first.atRest();
  const asked = model.requests.length;
  const start = (execution: number) =>
    tester.post(`/api/flows/${first.flowId}/previews`, { mode: 'real', from: { runId: first.id, execution } });

  const second = new RunWatcher(tester, await bodyOf(start(3)));
  expect(await second.atRest()).toMatchObject({ status: 'completed', input, inputTokens: 10 });
  expect(await second.events('answer-kept')).toHaveLength(2);
  expect(model.requests).toHaveLength(asked + 1);
  expect((await start(9)).body.error.field).toBe('from.execution');
});

test("a chat says the script's messages, then the tester's in order, across a restart", async () => {
  const flow = flowOf([{ id: 'ask', type: 'prompt', agent: 'agent', greeting: 'Hello', instructions: 'Talk' }]);
  const run = await preview(flow, { script: { messages: ['one'], replies: { ask: [{ text: 'Yes?', delayMs: 20 }] } } });
  expect(await run.atRest()).toMatchObject({ status: 'waiting', chat: true });
  await server.restart();
  for (const text of ['two', 'three']) await run.post('messages', { text });
  await run.atRest();
  expect((await run.events('said')).map(({ text }) => text).join(' ')).toBe('Hello one Yes? two Yes? three Yes?');
});
