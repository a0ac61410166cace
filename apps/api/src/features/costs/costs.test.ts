import { startModelServer } from '@signalbox/providers/testing/model-server';
import { startResponsesServer } from '@signalbox/providers/testing/responses-server';
import { beforeEach, describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { auditEntries, eventually } from '../../testing/policies.ts';
import { flowOf, RunWatcher, task } from '../../testing/runs.ts';

const model = await startModelServer(({ kind, model, lastRole, functions }) => {
  if (kind === 'judge') return { answers: [true] };
  if (model === 'down') return { status: 404 };
  if (model === 'overloaded') return { ending: 'error' };
  if (model === 'uncounted') return { text: 'Done', promptTokens: 0 };
  if (model === 'silent') return { ending: 'stall' };
  const name = functions.find((each) => /^(flow|transfer)_/.test(each));
  return name && lastRole !== 'tool' ? { calls: [{ name }] } : 'Done';
});
const openai = await startResponsesServer(() => ({ text: 'Done' }));
const server = await serverForFile([model, openai], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'usual' });
const admin = await server.as('admin');

const PRICES = '/api/models/prices';
/** The test server counts ten tokens of input. */
const priceAt = (name: string, perRequest: number) =>
  bodyOf(admin.put(PRICES, { provider: 'main', model: name, input: perRequest * 100_000, output: 0 }));
const publish = (steps: object[], rest?: object) => server.publish(flowOf(steps, rest));
const run = ({ id }, input = {}) => bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, { input }));
const spendingOf = ({ id }) => bodyOf(admin.get(`/api/flows/${id}/spending`));
const setBudget = ({ id }, daily: number | null) => bodyOf(admin.put(`/api/flows/${id}/budget`, { daily }));
const stepCosts = ({ steps }) => Object.fromEntries(steps.map(({ step, cost }) => [step, cost]));
const errorOf = ({ steps }) => steps.findLast(({ result }) => result?.error)?.result.error;
const using = ({ slug }) => ({ agents: [{ id: 'agent', tools: [`flow:${slug}`] }] });

beforeEach(async () => {
  const { db } = server.services;
  await Promise.all([db.budget.deleteMany(), db.spending.deleteMany(), db.modelPrice.deleteMany()]);
  await priceAt('usual', 0.1);
  model.requests.length = 0;
});

describe('a cost', () => {
  test('is of input, cached input and output, at the price of its time', async () => {
    const settings = { preset: 'openai', baseUrl: openai.url, defaultModel: 'large', timeoutSeconds: 30 };
    await bodyOf(admin.post('/api/models/providers', { ...settings, name: 'openai' }));
    const price = { provider: 'openai', model: 'large', input: 2, output: 8 };
    const flow = await publish([task('a', { model: 'openai::' })]);

    // Of 100 tokens in, 64 are cached, and 20 come out.
    await bodyOf(admin.put(PRICES, { ...price, cachedInput: 0.5 }));
    const first = await run(flow);
    expect([first.cost, stepCosts(first)]).toEqual([0.000264, { a: 0.000264 }]);
    await bodyOf(admin.put(PRICES, price));
    expect((await run(flow)).cost).toBe(0.00036);

    await bodyOf(admin.delete('/api/models/providers/openai'));
    expect((await bodyOf(admin.get(PRICES))).prices).toMatchObject([{ provider: 'main' }]);
    expect(await bodyOf(admin.get(`/api/runs/${first.id}`))).toEqual(first);
    const { runs } = await bodyOf(admin.get(`/api/flows/${flow.id}/runs`));
    expect(runs.map(({ cost }) => cost)).toEqual([0.00036, 0.000264]);
    expect((await spendingOf(flow)).today).toEqual({ knownCost: 0.000624, requests: 2, unknownRequests: 0 });
  });

  test('is unknown with no price, and zero only where nothing is paid', async () => {
    await priceAt('free', 0);
    const flow = await publish([task('a'), task('b', { model: 'new' }), task('c', { model: 'free' }), task('d')]);
    const result = await run(flow);
    expect([result.cost, stepCosts(result)]).toEqual([null, { a: 0.1, b: null, c: 0, d: 0.1 }]);
    expect((await spendingOf(flow)).today).toEqual({ knownCost: 0.2, requests: 4, unknownRequests: 1 });
    expect((await bodyOf(admin.get(PRICES))).unpriced).toEqual([{ provider: 'main', model: 'new' }]);
  });

  test("has a judge's, a fallback's and each failed attempt's, but not a refused request's", async () => {
    await Promise.all([priceAt('overloaded', 1), priceAt('down', 5), priceAt('judge', 0.01)]);
    const steps = [task('a', { model: 'overloaded', retry: { attempts: 1 } }), task('b', { model: 'down' })];
    const result = await run(
      await publish(steps, {
        settings: { fallbackModel: 'usual', judgeModel: 'judge' },
        connections: [{ id: 'on', from: 'a', to: 'b', when: { question: 'Done?' } }],
      }),
    );
    expect([result.cost, stepCosts(result)]).toEqual([1.21, { a: 1.11, b: 0.1 }]);
  });

  test('counts for each flow on the way, and once for the installation', async () => {
    const tool = await publish([task('work')], { name: 'Tool' });
    const middle = await publish([task('ask')], { name: 'Middle', ...using(tool) });
    const outer = await publish([
      { id: 'all', type: 'each', over: 'input.items' },
      { id: 'call', type: 'flow', flow: middle.slug, parent: 'all' },
    ]);
    const result = await run(outer, { items: [1, 2] });
    expect(result.cost).toBe(0.6);
    expect(stepCosts(result)).toMatchObject({ 'all[0]/call/ask': 0.3, 'all[1]/call/ask': 0.3 });
    const { today, flows } = await bodyOf(admin.get('/api/spending'));
    expect(today).toEqual({ knownCost: 0.6, requests: 6, unknownRequests: 0 });
    expect(Object.fromEntries(flows.map(({ id, today }) => [id, today.knownCost]))).toEqual({
      [outer.id]: 0.6,
      [middle.id]: 0.6,
      [tool.id]: 0.2,
    });
  });

  test("has a chat's sub-agents, a preview and phrasings, and no rehearsal", async () => {
    const team = await publish(
      ['first', 'second'].map((id) => ({ id, type: 'subagent', agent: 'agent' })),
      { connections: [{ id: 'on', from: 'first', to: 'second', routing: { transfer: true } }] },
    );
    const chat = await bodyOf(admin.post(`/api/flows/${team.id}/chats`));
    await bodyOf(admin.post(`/api/chats/${chat.id}/messages`, { text: 'Hi' }));
    expect((await bodyOf(admin.get(`/api/runs/${chat.id}`))).cost).toBe(0.2);

    const flow = await publish([task('a')]);
    const preview = async (mode: string) =>
      new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flow.id}/previews`, { mode }))).atRest();
    expect(await preview('real')).toMatchObject({ cost: 0.1 });
    expect(await preview('rehearsal')).toMatchObject({ cost: 0, steps: [{ cost: 0 }] });

    const line = await publish(
      [
        { id: 'greet', type: 'prompt', agent: 'agent', greeting: 'Hello' },
        { id: 'bye', type: 'end' },
      ],
      { connections: [{ id: 'on', from: 'greet', to: 'bye', when: { question: 'Leaving?' } }] },
    );
    await bodyOf(admin.post(`/api/flows/${line.id}/phrasings`, { step: 'greet', phrasings: ['Bye'] }));
    expect((await spendingOf(line)).today.knownCost).toBe(0.1);
  });

  test('is unknown for a request that was cancelled, which the budget has an estimate of', async () => {
    await priceAt('silent', 0.1);
    const flow = await publish([task('a', { model: 'silent' })]);
    await setBudget(flow, 100);
    const watcher = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flow.id}/runs`, {})));
    await eventually(async () => expect(model.requests).toHaveLength(1));
    await bodyOf(watcher.post('cancel'));
    await eventually(async () => expect(await watcher.atRest()).toMatchObject({ cost: null, steps: [{ cost: null }] }));
    expect((await spendingOf(flow)).budget.used).toBeGreaterThan(0);
  });
});

describe('a daily budget', () => {
  test('stops its flow alone, with no retry or fallback, until it is raised or the day ends', async () => {
    const steps = [task('a', { retry: { attempts: 3 } })];
    const flow = await publish(steps, { name: 'Digest', settings: { fallbackModel: 'spare' } });
    await setBudget(flow, 0.2);
    expect([(await run(flow)).cost, (await run(flow)).cost]).toEqual([0.1, 0.1]);
    await server.restart();
    const stopped = await run(flow);
    expect(errorOf(stopped)).toContain('the daily budget of $0.20 for the flow "Digest" is used up');
    expect([stopped.cost, model.requests.length]).toEqual([0, 2]);
    expect(await new RunWatcher(admin, stopped).events('call-made')).toHaveLength(1);
    expect((await run(await publish(steps))).cost).toBe(0.1);

    await setBudget(flow, 0.25);
    expect([(await run(flow)).cost, (await run(flow)).cost]).toEqual([0.1, 0]);
    const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    await server.services.db.spending.updateMany({ data: { day: yesterday } });
    expect((await run(flow)).cost).toBe(0.1);
    expect(await spendingOf(flow)).toMatchObject({ last30Days: { knownCost: 0.4 }, budget: { used: 0.1 } });
    expect(await auditEntries(admin, { action: 'budget.changed', search: 'Digest' })).toHaveLength(2);
  });

  test('holds for a flow that is called, and for what that calls', async () => {
    const inner = await publish([task('work')], { name: 'Inner' });
    await setBudget(inner, 0);
    expect(errorOf(await run(await publish([{ id: 'call', type: 'flow', flow: inner.slug }])))).toContain('"Inner"');
    await setBudget(inner, null);

    const caller = await publish([task('ask')], { name: 'Caller', ...using(inner) });
    await setBudget(caller, 0.1);
    expect(errorOf(await run(caller))).toContain('"Caller" is used up');
    expect(model.requests).toHaveLength(1);
  });

  test('of the installation is not given back by deleting a flow', async () => {
    await bodyOf(admin.put('/api/budget', { daily: 0.1 }));
    const spender = await publish([task('a')]);
    await run(spender);
    expect((await admin.delete(`/api/flows/${spender.id}`)).status).toBe(204);
    const flow = await publish([task('a')]);
    expect(errorOf(await run(flow))).toContain('$0.10 for this installation is used up');
    expect((await spendingOf(flow)).isInstallationStopped).toBe(true);
    expect((await bodyOf(admin.get('/api/spending'))).flows).toMatchObject([{ name: null }]);
  });

  test('refuses a model with no price, as a fallback too', async () => {
    await priceAt('down', 0.1);
    for (const choice of [{ model: 'new' }, { model: 'down', fallbackModel: 'new' }]) {
      const flow = await publish([task('a', choice)]);
      await setBudget(flow, 5);
      expect(errorOf(await run(flow))).toContain('main::new was not called, as it has no price');
    }
    expect(model.requests.map((request) => request.model)).toEqual(['down']);
  });

  test('runs out at a server that counts no tokens', async () => {
    await priceAt('uncounted', 0.1);
    const flow = await publish([task('a', { model: 'uncounted' })]);
    await setBudget(flow, 0.1);
    expect(await run(flow)).toMatchObject({ result: 'Done', cost: null });
    expect(errorOf(await run(flow))).toContain('is used up');
  });
});

test.each([
  ['provider', { provider: 'gone' }],
  ['model', { model: ' ' }],
  ['input', { input: -1 }],
  ['output', { output: null }],
])('a price with a bad %s is refused', async (field, fault) => {
  const { body } = await admin.put(PRICES, { provider: 'main', model: 'm', input: 1, output: 1, ...fault });
  expect(body.error.field).toBe(field);
});
