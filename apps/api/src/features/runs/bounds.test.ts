import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { QueueLimit } from '../../runtime/runs/queue-limit.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, asking, REQUEST, registerAgent } from '../../testing/policies.ts';
import { flowOf, Gate, post, RunWatcher } from '../../testing/runs.ts';
import { fireClocks } from '../clocks/fire-clocks.ts';

const gate = new Gate();
const service = await startHttpServer(() => gate.pass({ body: {} }));
const server = await serverForFile([service], { SIGNALBOX_MAX_RUNS: '2' });
const admin = await server.as('admin');
const key = await server.withApiKey();
await bodyOf(admin.put('/api/tools/hosts/127.0.0.1'));
afterEach(() => gate.open());

const SOON = { timeout: 30_000 };
const hook = { id: 'hook', type: 'trigger', kind: 'webhook' };
const runsOf = async (id: string, query = '') => (await bodyOf(admin.get(`/api/flows/${id}/runs${query}`))).runs;
const statusesOf = async (id: string) => (await runsOf(id)).map(({ status }) => status);
const secretOf = (id: string) => bodyOf(admin.post(`/api/flows/${id}/webhook-secret`, { step: 'hook' }));
const cancellationsOf = async (id: string) =>
  (await bodyOf(admin.get('/api/audit?action=run.cancelled'))).entries.filter(({ subjectId }) => subjectId === id);

/** A flow with one run at work, behind which any other queues. */
async function busyFlow(settings: object = {}) {
  gate.close();
  const { id } = await server.publish(
    flowOf([hook, post('work', service.url)], { settings: { maxRunsAtOnce: 1, ...settings } }),
  );
  const start = (headers = {}) => key.post(`/api/flows/${id}/runs`, {}, headers);
  const first = await bodyOf(start({ 'idempotency-key': 'first' }));
  await expect.poll(() => gate.waiting, SOON).toBe(1);
  return { id, start, first };
}

describe('a full queue', () => {
  test('refuses a burst at its limit, gives a repeated key its run, and takes runs again once there is room', async () => {
    const { id, start, first } = await busyFlow({ maxQueuedRuns: 3 });
    const { path, secret } = await secretOf(id);
    const answers = await Promise.all(Array.from({ length: 12 }, () => server.withKey(secret).post(path)));
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused.length).toBeGreaterThanOrEqual(8);
    expect((await runsOf(id, '?status=queued')).length).toBeLessThanOrEqual(3);
    expect(await runsOf(id)).toHaveLength(13 - refused.length);
    expect([refused[0].headers.get('retry-after'), refused[0].body.error.code]).toEqual(['10', 'queue-full']);
    expect((await start({ 'idempotency-key': 'first' })).body.id).toBe(first.id);
    gate.open();
    await expect.poll(async () => new Set(await statusesOf(id)), SOON).toEqual(new Set(['completed']));
    expect((await start()).status).toBeLessThan(300);
  });

  test('holds its limit for several processes together', async () => {
    const { db, database } = server.services;
    const { id: flowId } = await server.publish(flowOf([hook]));
    const row = { flowId, version: 1, pins: '[]', source: 'api', trigger: 'hook', chat: false, status: 'queued' };
    const times = { lastSeq: 0, leasedAt: new Date(Date.now() + 3_600_000), createdAt: new Date() };
    const store = async () => Boolean(await db.run.create({ data: { id: crypto.randomUUID(), ...row, ...times } }));
    const processes = Array.from({ length: database.embedded ? 1 : 4 }, () => new QueueLimit(database));
    const tries = processes.flatMap((each) => Array.from({ length: 8 }, () => each.admit(flowId, 5, store)));
    expect((await Promise.all(tries)).filter((stored) => stored === true)).toHaveLength(5);
    await db.run.deleteMany({ where: { flowId } });
  });
});

test.each([
  [false, 1, 1],
  [true, 2, 0],
])('a clock with overlap %s, whose run is at work, comes to %i runs and %i skips', async (overlap, runs, skips) => {
  gate.close();
  const clock = { id: 'clock', type: 'trigger', kind: 'schedule', cron: '0 9 1 1 *', overlap };
  const { id: flowId } = await server.publish(flowOf([clock, post('work', service.url)]));
  const comeRound = async (year: number) => {
    await server.services.db.clock.updateMany({ where: { flowId }, data: { nextAt: new Date(`${year}-01-01`) } });
    await Promise.all([fireClocks(server.services), fireClocks(server.services)]);
  };
  await comeRound(2020);
  await comeRound(2021);
  expect(await runsOf(flowId)).toHaveLength(runs);
  const skippedAt = overlap ? null : '2021-01-01T00:00:00.000Z';
  expect((await bodyOf(admin.get(`/api/flows/${flowId}/triggers`))).triggers).toMatchObject([{ skips, skippedAt }]);
  gate.open();
  await expect.poll(() => statusesOf(flowId), SOON).toEqual(Array(runs).fill('completed'));
  await comeRound(2022);
  expect(await runsOf(flowId)).toHaveLength(runs + 1);
  await expect.poll(() => statusesOf(flowId), SOON).toEqual(Array(runs + 1).fill('completed'));
});

describe('a flow that starts itself', () => {
  const ownKey = { 'Idempotency-Key': 'order-{{input.n}}' };
  test.each([
    ['its webhook', 'hook', {}],
    ['its webhook, with a key of its own', 'hook', ownKey],
    ['the API', 'runs', {}],
    ['a new chat', 'chats', {}],
  ])('through %s stops at the limit', async (_, route, own) => {
    const { id } = await server.publish(flowOf([hook]));
    const { path, secret } = await secretOf(id);
    const url = route === 'hook' ? path : `/api/flows/${id}/${route}?wait=0`;
    const authorization = route === 'hook' ? `Bearer ${secret}` : key.headers.authorization;
    const again = post('again', server.url + url, {
      headers: { authorization, ...own },
      body: route === 'hook' ? { n: '{{input.n}}x' } : {},
    });
    await server.publish(flowOf([hook, again]), { id });
    await bodyOf(server.withKey(secret).post(path, { n: 'x' }));
    await expect.poll(() => runsOf(id, '?status=completed-with-failures'), SOON).toHaveLength(1);
    const runs = await runsOf(id);
    expect(runs).toHaveLength(SERVER_LIMITS.runsInChain);
    expect(JSON.stringify((await new RunWatcher(admin, runs[0]).atRest()).result)).toContain('chain-too-long');
  });

  test('as a policy, through the decision API, is refused at the limit', async () => {
    const { id: flowId } = await server.publish(
      flowOf(
        [
          { id: 'go', ...REQUEST },
          { id: 'yes', ...APPROVE },
        ],
        { connections: [{ id: 'on', from: 'go', to: 'yes' }] },
      ),
      { activate: true },
    );
    const agent = server.withKey(await registerAgent(admin, 'looper'));
    let answer = await agent.post('/api/decisions', { tool: 'refund', args: {} });
    for (let calls = 0; calls < SERVER_LIMITS.runsInChain; calls++) {
      const headers = { 'idempotency-key': `${answer.body.id}-ask@1.tool.1` };
      answer = await agent.post('/api/decisions', { tool: 'refund', args: {} }, headers);
    }
    expect(answer.body.error.code).toBe('chain-too-long');
    expect(await runsOf(flowId)).toHaveLength(SERVER_LIMITS.runsInChain);
  });

  test('tells another host nothing more', async () => {
    const url = `${service.url}/api/hooks/${crypto.randomUUID()}/hook`;
    const { id } = await server.publish(flowOf([post('out', url, { headers: { 'idempotency-key': 'mine' } })]));
    const run = await bodyOf(key.post(`/api/flows/${id}/runs?wait=30`));
    const { headers } = service.requests.at(-1);
    expect(headers['idempotency-key']).toBe('mine');
    expect(JSON.stringify(headers)).not.toContain(run.id);
  });
});

describe('cancelling', () => {
  test('from a filter stops what matches, and audits each run once', async () => {
    const { id, start, first } = await busyFlow();
    const { path, secret } = await secretOf(id);
    await bodyOf(start());
    for (let calls = 0; calls < 3; calls++) await bodyOf(server.withKey(secret).post(path));
    const cancel = (filter: object, who = key) => who.post(`/api/flows/${id}/runs/cancel`, filter);
    expect((await cancel({ sorce: 'webhook' })).status).toBe(400);
    expect((await cancel({}, await server.as('tester'))).body).toEqual({ cancelled: 0, refused: 5 });
    expect((await cancel({ atWork: true, dryRun: true })).body).toEqual({ cancelled: 5, refused: 0 });
    expect((await cancel({ source: 'webhook' })).body).toEqual({ cancelled: 3, refused: 0 });
    expect((await cancel({ source: 'webhook' })).body).toEqual({ cancelled: 0, refused: 0 });
    await expect.poll(() => runsOf(id, '?status=cancelled'), SOON).toHaveLength(3);
    expect(await cancellationsOf(id)).toMatchObject(Array(3).fill({ actorName: 'Test key' }));

    await bodyOf(admin.post(`/api/runs/${first.id}/cancel`));
    await admin.post(`/api/runs/${first.id}/cancel`);
    const entries = await cancellationsOf(id);
    expect(entries).toHaveLength(4);
    expect(entries[0]).toMatchObject({ actorEmail: 'admin@example.com', details: { runId: first.id } });
  });

  test('in bulk goes a few runs at a time, so that other work gets the database in between', async () => {
    const { id, start } = await busyFlow();
    for (let runs = 1; runs < 25; runs++) await bodyOf(start());
    const { db, runs } = server.services;
    const deliver = runs.deliver.bind(runs);
    const toldSoFar = [];
    let underWay = 0;
    let mostUnderWay = 0;
    const spy = vi.spyOn(runs, 'deliver').mockImplementation(async (...args) => {
      mostUnderWay = Math.max(mostUnderWay, ++underWay);
      toldSoFar.push(await db.auditEntry.count({ where: { action: 'run.cancelled', subjectId: id } }));
      await deliver(...args);
      underWay--;
    });
    const { cancelled } = await bodyOf(key.post(`/api/flows/${id}/runs/cancel`, {}));
    spy.mockRestore();
    expect([cancelled, mostUnderWay, [...new Set(toldSoFar)]]).toEqual([25, 1, [10, 20, 25]]);
    await expect.poll(() => runsOf(id, '?status=cancelled'), SOON).toHaveLength(25);
  });

  test('in bulk ends a waiting request only for those who could deny it', async () => {
    const { id } = await server.publish(asking('Desk', ['asked@example.com']), { activate: true });
    const agent = { slug: 'bot', name: 'Bot' };
    await server.services.requests.decide({ agent, server: 'pay', tool: 'refund', args: {} });
    await expect.poll(() => server.services.db.review.count({ where: { run: { flowId: id } } }), SOON).toBe(1);
    const cancel = (who) => bodyOf(who.post(`/api/flows/${id}/runs/cancel`, {}));
    expect(await cancel(key)).toEqual({ cancelled: 0, refused: 1 });
    expect(await cancel(await server.as('developer'))).toEqual({ cancelled: 0, refused: 1 });
    expect(await cancel(await server.as('tester', 'asked@example.com'))).toEqual({ cancelled: 1, refused: 0 });
  });
});
