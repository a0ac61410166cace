import { sketch } from '@signalbox/graph/testing';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, REQUEST, registerAgent } from '../../testing/policies.ts';
import { flowOf, post, RunWatcher, task } from '../../testing/runs.ts';
import { readTraceSettings } from './settings.ts';

const collector = await startHttpServer(() => ({ body: {} }));
const shop = await startHttpServer(() => ({ status: 400, body: 'Private refusal' }));
const model = await startModelServer(() => 'Private reply');
const server = await serverForFile([collector, shop, model], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'usual',
  SIGNALBOX_ALLOWED_HOSTS: shop.host,
  OTEL_EXPORTER_OTLP_ENDPOINT: `${collector.url}/`,
  OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
  OTEL_EXPORTER_OTLP_HEADERS: 'authorization=Basic%20abc==',
});
const admin = await server.as('admin');

const flow = await server.publish(
  flowOf(
    [
      task('write', { name: 'Write', instructions: 'Private {{input.note}}' }),
      { id: 'pause', name: 'Pause', type: 'review' },
      { ...post('send', shop.url, { body: 'Private body' }), name: 'Send', onFailure: 'stop' },
    ],
    {
      connections: [
        { id: 'a', from: 'write', to: 'pause' },
        { id: 'b', from: 'pause', to: 'send', exit: 'approved' },
      ],
    },
  ),
);

async function start() {
  collector.requests.length = 0;
  const path = `/api/flows/${flow.id}/runs?wait=30`;
  const run = await bodyOf(admin.post(path, { input: { note: 'Private note' } }));
  expect(run).toMatchObject({ status: 'waiting' });
  return new RunWatcher(admin, run);
}

function spansSent() {
  return collector.requests
    .flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans)
    .map((span) => ({
      ...span,
      attributes: Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
    }));
}

test('a run that outlasts a restart is one trace, with each span once and no content', async () => {
  const run = await start();
  // Stopping sends what is left.
  await server.restart();
  const restartedAt = Date.now();
  const { id } = await server.services.db.review.findFirstOrThrow({ where: { runId: run.id } });
  await bodyOf(admin.post(`/api/reviews/${id}/decision`, { decision: 'approved' }));
  await expect.poll(async () => (await run.atRest()).status, { timeout: 30_000 }).toBe('failed');
  await server.restart({ OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true' });

  const spans = spansSent();
  const named = (name) => spans.find((span) => span.name === name);
  const parentOf = ({ parentSpanId }) => spans.find(({ spanId }) => spanId === parentSpanId)?.name;
  const whole = 'invoke_workflow Test flow';
  expect(spans.map((span) => [span.name, parentOf(span), span.attributes['error.type']])).toEqual([
    ['chat usual', 'Write', undefined],
    ['Write', whole, undefined],
    ['Pause', whole, undefined],
    ['execute_tool http', 'Send', '400'],
    ['Send', whole, 'failed'],
    [whole, undefined, 'failed'],
  ]);
  expect(new Set(spans.map(({ traceId }) => traceId))).toEqual(new Set([run.id.replaceAll('-', '')]));
  expect(named('Pause').startTimeUnixNano / 1e6).toBeLessThan(restartedAt);
  expect(named('Pause').endTimeUnixNano / 1e6).toBeGreaterThan(restartedAt);
  expect(named('chat usual').attributes).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'main',
    'gen_ai.request.model': 'usual',
    'gen_ai.usage.input_tokens': 10,
  });
  expect(collector.requests[0]).toMatchObject({ path: '/v1/traces', headers: { authorization: 'Basic abc==' } });
  expect(collector.requests.map(({ body }) => body).join()).not.toContain('Private');
});

test("a failed call names its model and service, and a policy's instant decision is a trace", async () => {
  const provider = {
    name: 'eu',
    preset: 'azure',
    baseUrl: `${shop.url}/v1`,
    defaultModel: 'large',
    timeoutSeconds: 30,
  };
  await bodyOf(admin.post('/api/models/providers', provider));
  await server.publish(sketch({ go: REQUEST, yes: APPROVE }, { 'go>yes': null }), { activate: true });
  const { id } = await server.publish(flowOf([task('ask')], { agents: [{ id: 'agent', model: 'eu::' }] }));
  const agent = server.withKey(await registerAgent(admin, 'buyer'));
  collector.requests.length = 0;
  await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, {}));
  const decision = await bodyOf(agent.post('/api/decisions', { tool: 'pay', args: {} }));
  await server.restart();
  const spans = spansSent();
  expect(spans.find(({ name }) => name === 'chat large')?.attributes).toMatchObject({
    'gen_ai.provider.name': 'azure.ai.openai',
    'signalbox.provider': 'eu',
    'error.type': '400',
  });
  const roots = spans.filter(({ parentSpanId }) => !parentSpanId);
  expect(roots.map(({ attributes }) => attributes['signalbox.run.id'])).toContain(decision.id);
});

test('prompts and replies are sent when asked for', async () => {
  await start();
  await server.restart({ OTEL_EXPORTER_OTLP_PROTOCOL: '' });
  const { attributes } = spansSent()[0];
  expect(attributes['gen_ai.input.messages']).toContain('Private note');
  expect(JSON.parse(attributes['gen_ai.output.messages'])).toEqual([
    { role: 'assistant', parts: [{ type: 'text', content: 'Private reply' }], finish_reason: 'stop' },
  ]);
});

test('the usual form is protobuf', async () => {
  await start();
  await server.restart();
  expect(collector.requests).toMatchObject([
    { headers: { 'content-type': 'application/x-protobuf' }, body: expect.stringContaining('chat usual') },
  ]);
});

test('it is off without an endpoint, and a wrong setting is named', () => {
  expect(readTraceSettings({ OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' })).toBeUndefined();
  expect(() => readTraceSettings({ OTEL_EXPORTER_OTLP_ENDPOINT: 'collector:4317' })).toThrow(
    'OTEL_EXPORTER_OTLP_ENDPOINT must be a URL such as http://localhost:4318.',
  );
});
