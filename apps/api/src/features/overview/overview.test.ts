import { expect, test } from 'vitest';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';
import { bodyOf, type Client, type Untyped } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile();
const { db } = server.services;
const admin = await server.as('admin');
const outsider = await server.as('tester');

const publish = (name: string) => server.publish(flowOf([{ id: 'note', type: 'set', values: { n: 1 } }], { name }));
const [orders, refunds, payroll] = [await publish('Orders'), await publish('Refunds'), await publish('Payroll')];
const folder = await bodyOf(admin.post('/api/folders', { name: 'Limited', people: [] }));
await bodyOf(admin.post('/api/flows/move', { flowIds: [payroll.id], folderId: folder.id }));

const start = async (flow: { id: string }, input: object, user?: string): Promise<string> =>
  (await bodyOf(admin.post(`/api/flows/${flow.id}/runs?wait=50`, { input, user }))).id;
const page = (query: Record<string, string>, who = admin) => bodyOf(who.get(`/api/runs?${new URLSearchParams(query)}`));
const list = async (query: Record<string, string>, who?: Client): Promise<string[]> =>
  (await page(query, who)).runs.map(({ id }: Untyped) => id);

const EDGES = [
  '2021-03-01T00:00:00+01:00',
  '2021-03-02T00:00:00+01:00',
  '2021-03-03T00:00:00Z',
  '2021-03-04T00:00:00Z',
];
const [since = '', secondDay = ''] = EDGES;
const period = { since, until: '2021-03-04T00:00:00Z' };

async function store(day: string, minute: number, row: Partial<Prisma.RunUncheckedCreateInput>, ms = 1000) {
  const createdAt = new Date(Date.parse(day) + minute * 60_000);
  const times = { createdAt, leasedAt: createdAt, finishedAt: new Date(createdAt.getTime() + ms) };
  const usual = { flowId: orders.id, version: 1, pins: '[]', source: 'api', trigger: 'note', chat: false, lastSeq: 1 };
  const data = { id: firstIdAt(createdAt), status: 'completed', ...usual, ...times, ...row };
  return (await db.run.create({ data })).id;
}

await store(since, -1, { status: 'failed' });
const stored = {
  caller: await store(since, 0, { cost: 0.3 }, 100),
  called: await store(since, 1, { flowId: refunds.id, source: 'tool', originId: orders.id, cost: 0.1 }, 200),
  failed: await store(since, 2, { flowId: refunds.id, status: 'failed', cost: 0.2 }, 9000),
  preview: await store(since, 3, { version: null, source: 'preview', status: 'failed', cost: 5 }),
  ofPreview: await store(since, 4, { source: 'request', fromPreview: true }),
  flawed: await store(secondDay, 0, { failures: 1, flawed: true, cost: null, brokeGuarantee: true }),
  hidden: await store(secondDay, 1, { flowId: payroll.id, status: 'aborted', cost: 7 }),
  ofHidden: await store(secondDay, 2, { source: 'request', originId: payroll.id }),
};

test('a search finds a run of any flow by its id, its short id or a value, in the flows that one sees', async () => {
  const first = await start(orders, { order: { lines: [{ number: 1042 }] } });
  const second = await start(refunds, { order: '1042', note: "100% _o'k_ \u0000" });
  const secret = await start(payroll, { order: 1042 });
  const mention = await start(orders, { order: 10_420, after: first });
  expect(await list({ search: ' 1042 ' })).toEqual([secret, second, first]);
  expect(await list({ search: '1042' }, outsider)).toEqual([second, first]);
  expect(await list({ search: '1042', flowId: orders.id })).toEqual([first]);
  expect(await list({ search: '1042', status: 'completed', source: 'manual' }, outsider)).toEqual([second, first]);
  expect(await list({ search: '1042', status: 'went-wrong' })).toEqual([]);
  expect(await list({ search: "100% _O'K_ \u0000" })).toEqual([second]);
  expect(await list({ search: '%' })).toEqual([]);
  expect(await list({ search: first })).toEqual([mention, first]);
  expect(await list({ search: second.slice(-8) })).toEqual([second]);
  for (const search of [secret, secret.slice(-8), stored.ofHidden])
    expect(await list({ search }, outsider)).toEqual([]);
  expect(await list({ flowId: payroll.id }, outsider)).toEqual([]);
  expect((await admin.get(`/api/runs?search=${'x'.repeat(201)}`)).status).toBe(400);

  const middle = await page({ search: '1042', limit: '1', cursor: secret });
  expect(middle).toMatchObject({ runs: [{ id: second }], next: second, previous: null, isIndexing: false });
  expect(await page({ search: '1042', limit: '1', cursor: second })).toMatchObject({ next: null, previous: secret });
});

test('filters and pages hold across flows', async () => {
  const newestFirst = Object.values(stored).reverse();
  expect(await list(period)).toEqual(newestFirst);
  expect(await list(period, outsider)).toEqual(newestFirst.slice(2));
  expect(await list({ ...period, status: 'went-wrong' })).toEqual([stored.hidden, stored.flawed, stored.failed]);
  expect(await list({ ...period, status: 'failed' })).toEqual([stored.preview, stored.failed]);
  expect(await list({ ...period, source: 'request', previews: 'without' })).toEqual([stored.ofHidden]);
  expect(await list({ ...period, guarantees: 'broken' })).toEqual([stored.flawed]);
  const second = await page({ ...period, limit: '3', cursor: (await page({ ...period, limit: '3' })).next });
  expect(second.runs.map(({ id }: Untyped) => id)).toEqual(newestFirst.slice(3, 6));
  expect(await page({ ...period, limit: '3', cursor: second.next })).toMatchObject({ previous: newestFirst[2] });
});

test('the overview leaves out previews, adds no cost twice, and keeps an unknown cost apart', async () => {
  expect(await bodyOf(outsider.get(`/api/overview?${new URLSearchParams({ edges: EDGES.join() })}`))).toEqual({
    total: { runs: 4, wentWrong: 2, knownCost: 0.5, unknownCosts: 1, medianMs: 600 },
    spans: [
      { runs: 3, wentWrong: 1, knownCost: 0.5, unknownCosts: 0, medianMs: 200 },
      { runs: 1, wentWrong: 1, knownCost: 0, unknownCosts: 1, medianMs: 1000 },
      { runs: 0, wentWrong: 0, knownCost: 0, unknownCosts: 0, medianMs: null },
    ],
    flows: [
      { id: orders.id, name: 'Orders', runs: 2, wentWrong: 1, knownCost: 0.3, unknownCosts: 1 },
      { id: refunds.id, name: 'Refunds', runs: 2, wentWrong: 1, knownCost: 0.3, unknownCosts: 0 },
    ],
    queued: 0,
  });
  for (const edges of ['yesterday', period.until, `${period.until},${period.until}`]) {
    expect((await admin.get(`/api/overview?edges=${edges}`)).status, edges).toBe(400);
  }
});

test('each of its counts is the length of the list that it leads to', async () => {
  const queued = { status: 'queued', finishedAt: null, leasedAt: new Date() };
  for (const [minute, row] of [{}, { flowId: payroll.id }, { version: null }].entries()) {
    await store('2020-01-01', minute, { ...queued, ...row });
  }
  for (const [who, inQueue] of [[admin, 2] as const, [outsider, 1] as const]) {
    const count = async (query: Record<string, string>) => (await list({ ...query, previews: 'without' }, who)).length;
    const tally = async (query: Record<string, string>) => ({
      runs: await count(query),
      wentWrong: await count({ ...query, status: 'went-wrong' }),
    });
    const overview = await bodyOf(who.get(`/api/overview?${new URLSearchParams({ edges: EDGES.join() })}`));
    expect(overview.total).toMatchObject(await tally(period));
    for (const [place, span] of overview.spans.entries()) {
      expect(span).toMatchObject(await tally({ since: EDGES[place] ?? '', until: EDGES[place + 1] ?? '' }));
    }
    for (const flow of overview.flows) expect(flow).toMatchObject(await tally({ ...period, flowId: flow.id }));
    expect([overview.queued, await count({ status: 'queued' })]).toEqual([inQueue, inQueue]);
  }
});

test('what a search knew of a run is erased with its user', async () => {
  const runId = await start(orders, { address: 'ann@example.com' }, 'ann');
  expect(await db.runTerm.count({ where: { runId } })).toBe(2);
  await bodyOf(admin.post('/api/users/erase', { id: 'ann' }));
  expect(await db.runTerm.count({ where: { runId } })).toBe(0);
});
