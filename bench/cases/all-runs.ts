import assert from 'node:assert/strict';
import {
  bodyOf,
  type Client,
  createInstallation,
  spawnSignalbox,
  startPostgres,
  Visitors,
} from '@signalbox/api/testing';
import { connect } from '../../apps/api/src/platform/database/database.ts';
import { readSettings } from '../../apps/api/src/platform/settings/settings.ts';
import { flowOf } from '../../apps/api/src/testing/runs.ts';
import type { Figure } from '../figures.ts';
import { mediansInTurn } from '../timing.ts';

const FLOWS = 20;
const PAGE = 50;
const FLOW = flowOf([{ id: 'note', type: 'set', values: { n: 1 } }]);

/** Who asks, the query, and how many runs it finds. What is rare is among the oldest runs, the worst place for it. */
const QUERIES: Record<string, ['admin' | 'tester', string, number]> = {
  'the latest runs of all flows': ['admin', '', PAGE],
  'a run by its short id': ['admin', 'search=00000007', 1],
  'a run by a rare value': ['admin', 'search=order-7', 1],
  'a value that no run has': ['admin', 'search=nowhere', 0],
  'a value that every run has': ['admin', 'search=eur', PAGE],
  'a rare status': ['admin', 'status=went-wrong', PAGE],
  'a rare status with a common value': ['admin', 'status=failed&search=eur', PAGE],
  'a common status with a rare value': ['admin', 'status=completed&search=order-777', 1],
  'the runs of someone who sees one quiet flow': ['tester', '', PAGE],
  'a common value, for that person': ['tester', 'search=eur', PAGE],
};

/** One run a second from the start of 2020. The first flow has only the first 60, and the next 60 failed. */
const STORE_RUNS = `
  with run as (
    insert into runs (id, "flowId", version, pins, source, trigger, chat, status, "lastSeq", "leasedAt", "createdAt", "finishedAt")
    select (lpad(to_hex(1577836800000 + n * 1000::bigint), 12, '0') || '700080000000' || lpad(n::text, 8, '0'))::uuid,
      ($1::text[])[case when n <= 60 then 1 else 2 + n % ${FLOWS - 1} end], 1, '[]', 'api', 'note', false,
      case when n between 61 and 120 then 'failed' else 'completed' end, 1, now(), to_timestamp(1577836800 + n), now()
    from generate_series(1, $2::int) n returning id, "flowId", right(id::text, 8) as short)
  insert into run_terms ("runId", term)
  select id, ('x' || left(encode(sha256(convert_to("flowId" || ' ' || value, 'utf8')), 'hex'), 16))::bit(64)::bigint
  from run, unnest(array[short, 'order-' || short::int, 'eur']) as value`;

interface Store extends Record<'admin' | 'tester', Client> {
  count: number;
  flowId: string;
}

export async function* allRuns(): AsyncIterable<Figure> {
  const postgres = await startPostgres({ durable: true });
  yield* await compare(postgres.url, 'on Postgres').finally(() => postgres.remove());
}

export async function* allRunsEmbedded(): AsyncIterable<Figure> {
  yield* await compare(null, 'embedded');
}

function compare(url: string | null, where: string): Promise<Figure[]> {
  return withStore(url, 10_000, (small) =>
    withStore(url, 100_000, async (large) => {
      const figures: Figure[] = [];
      const add = async (work: string, target: number, rounds: number, read: (store: Store) => Promise<void>) => {
        const [many = Number.NaN, few = Number.NaN] = await mediansInTurn(rounds, [
          () => read(large),
          () => read(small),
        ]);
        const peer = { name: 'of 10,000', cost: few };
        figures.push({ work: `${work}, of 100,000, ${where}`, unit: 'ms', ours: { cost: many }, peer, target });
      };
      for (const [name, [who, query, found]] of Object.entries(QUERIES)) {
        await add(name, 1.25, 60, async (store) =>
          assert.equal((await bodyOf(store[who].get(`/api/runs?${query}`))).runs.length, found),
        );
      }
      await add('the overview of all runs', 10, 6, async ({ admin, count }) => {
        const { total } = await bodyOf(
          admin.get('/api/overview?edges=2020-01-01T00:00:00Z,2020-01-02T00:00:00Z,2020-01-03T00:00:00Z'),
        );
        assert.equal(total.runs, count);
      });
      return [...figures, await costOfIndexing(large, where)];
    }),
  );
}

/** The inputs are as large as each other, but one has a single value to index, and the other as many as there can be. */
async function costOfIndexing({ admin, flowId }: Store, where: string): Promise<Figure> {
  const start = (step: number) => (round: number) => {
    const input = { values: Array.from({ length: 200 }, (_, place) => 100_000 + round * 200 + place * step) };
    return bodyOf(admin.post(`/api/flows/${flowId}/runs?wait=60`, { input }));
  };
  const [most = Number.NaN, one = Number.NaN] = await mediansInTurn(40, [start(1), start(0)]);
  const peer = { name: 'with one', cost: one };
  return { work: `a run with 200 values to index, ${where}`, unit: 'ms', ours: { cost: most }, peer };
}

async function withStore<Result>(
  url: string | null,
  count: number,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const { env, remove } = await createInstallation(url);
  let server = spawnSignalbox(['serve'], env);
  try {
    const visitors = new Visitors();
    visitors.url = await server.ready;
    const [admin, tester] = [await visitors.as('admin'), await visitors.as('tester')];
    const { id: flowId } = await visitors.publish(FLOW);
    const { id: folderId } = await bodyOf(admin.post('/api/folders', { name: 'Limited', people: [] }));
    const flowIds = [flowId];
    while (flowIds.length < FLOWS)
      flowIds.push((await bodyOf(admin.post('/api/flows', { document: FLOW, folderId }))).id);
    // One process at a time can open the embedded database.
    await server.stop();
    const { pool, close } = await connect(readSettings(env));
    await pool.query(STORE_RUNS, [flowIds, count]);
    await pool.query('analyze').finally(close);
    server = spawnSignalbox(['serve'], env);
    visitors.url = await server.ready;
    return await work({ admin, tester, count, flowId });
  } finally {
    await server.stop();
    await remove();
  }
}
