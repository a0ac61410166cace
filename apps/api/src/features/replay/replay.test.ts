import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, onTestFinished, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, task } from '../../testing/runs.ts';
import { playAll } from './play-all.ts';
import { latestRuns } from './recorded-runs.ts';

const model = await startModelServer(({ last }) => (last.includes('Weigh money') ? 'REFUND' : 'Written'));
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const admin = await server.as('admin');

async function save(id: string, document: object): Promise<number> {
  const { revision } = await bodyOf(admin.get(`/api/flows/${id}`));
  return (await bodyOf(admin.post(`/api/flows/${id}/versions`, { document, revision }))).version.number;
}

async function replay(id: string, document: object, options: object = {}) {
  const started = await bodyOf(
    admin.post(`/api/flows/${id}/replays`, { version: await save(id, document), ...options }),
  );
  const read = () => bodyOf(admin.get(`/api/replays/${started.id}`));
  await expect.poll(async () => (await read()).status, { timeout: 20_000 }).toBe('completed');
  return read();
}

const policy = (limit: number, name = 'Limit') =>
  flowOf(
    [
      { id: 'request', type: 'trigger', kind: 'request' },
      { id: 'small', type: 'condition', when: { expression: `input.args.amount <= ${limit}` } },
      { id: 'approve', type: 'end', outcome: 'approve' },
    ],
    {
      name,
      connections: [
        { id: 'a', from: 'request', to: 'small' },
        { id: 'b', from: 'small', to: 'approve', exit: 'yes' },
      ],
    },
  );

async function request(amounts: number[]) {
  const ids = [];
  const agent = { id: 'a', slug: 'support', name: 'Support' };
  for (const amount of amounts) {
    ids.push((await server.services.requests.decide({ agent, tool: 'refund', server: '', args: { amount } })).id);
  }
  return ids;
}

test('names exactly the requests that a new limit would decide otherwise, each with both sides', async () => {
  const { id } = await server.publish(policy(500), { activate: true });
  const ids = await request([10, 301, 300, 500, 900]);
  const lower = await replay(id, policy(300));
  expect(lower).toMatchObject({ total: 5, done: 5, same: 3, changed: 2, unknown: 0 });
  expect(lower.groups).toMatchObject([
    { verdict: 'changed', at: 'small', before: 'approve', after: 'review', runIds: [ids[3], ids[1]] },
  ]);
  const { before, after } = await bodyOf(admin.get(`/api/replays/${lower.id}/runs/${ids[1]}`));
  const verdictIn = ({ version, events }) => [version, events.find(({ type }) => type === 'decided').verdict];
  expect([verdictIn(before), verdictIn(after)]).toEqual([
    [1, 'true'],
    [2, 'false'],
  ]);
  expect(await replay(id, policy(1000), { limit: 2 })).toMatchObject({
    total: 2,
    groups: [{ before: 'review', after: 'approve', runIds: [ids[4]] }],
  });

  // Another policy has no runs of its own, but as the entry policy it would get these.
  const other = await server.createFlow(policy(5));
  expect((await replay(other.id, policy(5))).total).toBe(0);
  expect(await replay(other.id, policy(6), { activate: true })).toMatchObject({ total: 5, changed: 4 });
  expect((await bodyOf(admin.get('/api/reviews'))).pending).toBe(1);
});

test('of a called flow covers the runs of its callers', async () => {
  const called = await server.publish(policy(500, 'Refunds'));
  const steps = [
    { id: 'request', type: 'trigger', kind: 'request' },
    { id: 'refunds', type: 'flow', flow: called.slug },
  ];
  const entry = await server.publish(flowOf(steps), { activate: true });
  const [, affected] = await request([10, 400]);
  const result = await replay(called.id, policy(300, 'Refunds'));
  expect(result).toMatchObject({ total: 2, groups: [{ flowId: entry.id, at: 'refunds/small', runIds: [affected] }] });
  const sides = await bodyOf(admin.get(`/api/replays/${result.id}/runs/${affected}`));
  expect(sides).toMatchObject({ verdict: 'changed', after: { flowId: entry.id } });
});

test('calls no model, leaves previews out, and counts a reply that it lacks as unknown', async () => {
  const letters = (limit: number, instructions = 'Apologise') =>
    flowOf([{ id: 'start', type: 'trigger' }, task('sorry', { instructions }), task('thank')], {
      connections: [
        { id: 'low', from: 'start', to: 'sorry', when: { expression: `input.stars < ${limit}` } },
        { id: 'high', from: 'start', to: 'thank', when: { expression: `input.stars >= ${limit}` } },
      ],
    });
  const { id } = await server.publish(letters(3));
  for (const stars of [1, 2, 3, 5]) await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, { input: { stars } }));
  const script = { input: { stars: 1 }, replies: { sorry: ['Sorry'] } };
  const preview = await bodyOf(admin.post(`/api/flows/${id}/previews`, { mode: 'rehearsal', script }));
  await admin.get(`/api/runs/${preview.id}?wait=50`);

  expect(await replay(id, { ...letters(3), name: 'Renamed' })).toMatchObject({ total: 4, same: 4, groups: [] });
  expect(await replay(id, letters(4))).toMatchObject({
    same: 3,
    changed: 1,
    groups: [{ verdict: 'changed', at: 'low', unknownAfter: true }],
  });
  const reworded = await replay(id, letters(3, 'Apologise warmly'));
  expect(reworded).toMatchObject({ same: 2, unknown: 2, groups: [{ at: 'sorry' }] });
  expect(model.requests).toHaveLength(4);
  expect((await admin.get(`/api/replays/${reworded.id}/runs/${preview.id}`)).status).toBe(404);
});

test('shows its progress, stops when it is cancelled, and says so if its server is lost', async () => {
  const { services } = server;
  const { id: flowId } = await server.publish(policy(500), { activate: true });
  await request([10]);
  const targets = [{ from: flowId, on: { flowId, version: 1, pins: [] } }];
  const [run] = await latestRuns(services.database.pool, { targets, sources: ['request'] }, 1, []);
  // Far more than could be played before the test's time is up, so only the cancel can end it.
  const runs = Array(5_000_000).fill(run);
  const data = { flowId, version: 1, targets: JSON.stringify(targets), total: runs.length };
  const { id } = await services.db.replay.create({ data });
  const playing = playAll(services, id, targets, runs);
  await expect
    .poll(async () => (await admin.get(`/api/replays/${id}`)).body.done, { timeout: 20_000 })
    .toBeGreaterThan(0);
  const cancelled = await bodyOf(admin.delete(`/api/replays/${id}`));
  await playing;
  expect(cancelled.status).toBe('cancelled');
  expect(await bodyOf(admin.get(`/api/replays/${id}`))).toEqual(cancelled);

  const lost = await services.db.replay.create({ data: { ...data, updatedAt: new Date(Date.now() - 60_000) } });
  expect((await admin.get(`/api/replays/${lost.id}`)).body.status).toBe('interrupted');
});

test('compares with the live version, whichever one made the run', async () => {
  const { id } = await server.publish(policy(500), { activate: true });
  const [runId] = await request([400]);
  await bodyOf(admin.post(`/api/flows/${id}/activate`, { version: await save(id, policy(300)) }));
  expect(await replay(id, policy(200))).toMatchObject({ total: 1, same: 1 });
  const back = await replay(id, policy(500));
  expect(back.groups).toMatchObject([{ before: 'review', after: 'approve' }]);
  const sides = await bodyOf(admin.get(`/api/replays/${back.id}/runs/${runId}`));
  expect(sides).toMatchObject({ isRecord: false, before: { version: 2 }, after: { version: 4 } });
});

test('asks the models again about unknown runs, at a cost that is shown first and held to the budget', async () => {
  const shop = await startHttpServer(() => ({ body: 'Paid' }));
  onTestFinished(() => shop.close());
  const triage = (instructions: string) =>
    flowOf(
      [
        { ...task('sort'), instructions, markers: ['Written', 'REFUND'] },
        { id: 'pay', type: 'action', tool: 'http', args: { method: 'POST', url: shop.url } },
      ],
      { connections: [{ id: 'refund', from: 'sort', to: 'pay', when: { expression: "'REFUND' in stm.sort" } }] },
    );
  const { id } = await server.publish(triage('Sort {{input.text}}'));
  for (const text of ['money', 'hello']) await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, { input: { text } }));
  const { id: replayId, unknown } = await replay(id, triage('Weigh {{input.text}}'));
  const sample = `/api/replays/${replayId}/sample`;
  model.requests.length = 0;

  expect([unknown, await bodyOf(admin.get(sample))]).toEqual([2, { runs: 2, calls: 2, cost: null }]);
  await bodyOf(admin.put('/api/models/prices', { provider: 'main', model: 'main-model', input: 1000, output: 2000 }));
  expect((await bodyOf(admin.get(sample))).cost).toBeGreaterThan(0);
  expect(model.requests).toEqual([]);

  expect(await bodyOf(admin.post(sample))).toMatchObject({
    runs: [{ verdict: 'same' }, { verdict: 'changed', change: 'path', at: 'refund', unknownAfter: true }],
    cost: 0.024,
  });
  expect((await bodyOf(admin.get(`/api/flows/${id}/spending`))).today.knownCost).toBeCloseTo(0.024);
  expect(shop.requests).toEqual([]);

  await bodyOf(admin.put(`/api/flows/${id}/budget`, { daily: 0.01 }));
  const refused = { verdict: 'unknown', reason: expect.stringContaining('is used up') };
  expect(await bodyOf(admin.post(sample))).toMatchObject({ runs: [refused, refused], cost: 0 });
  expect(model.requests).toHaveLength(2);
});
