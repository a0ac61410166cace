import assert from 'node:assert/strict';
import { bodyOf } from '@signalbox/api/testing';
import pg from 'pg';
import type { Figure } from '../figures.ts';
import { editorFlow } from '../flows.ts';
import { type Product, withProduct } from '../product.ts';
import { mediansInTurn } from '../timing.ts';

const PAGE = 50;
/** Each filter matches one stored run in a hundred. */
const QUERIES = {
  'the latest runs': '',
  'runs completed with failures': 'status=completed-with-failures',
  'runs of one trigger and version': 'trigger=clock&version=2',
  'runs that took one connection': 'took=way_7',
  'runs before a date': 'until=2020-01-01T01:00:00Z',
};

/** One run a second from the start of 2020, with ids of UUID version 7 as the product's are. */
const STORE_RUNS = `
  insert into runs (id, "flowId", version, pins, source, trigger, chat, status, failures, flawed, taken, "lastSeq", "leasedAt", "createdAt", "finishedAt")
  select (lpad(to_hex(1577836800000 + n * 1000::bigint), 12, '0') || '70008000000000000000')::uuid, $1,
    case when n % 10 = 0 then 2 else 1 end, '{}', 'api', case when n % 100 = 0 then 'clock' else 'k0' end, false, 'completed',
    (n % 100 = 1)::int, n % 100 = 1, array['to_k1', 'way_' || n % 100], 1, now(), to_timestamp(1577836800 + n), now()
  from generate_series(1, $2::int) n`;

export async function* lists(): AsyncIterable<Figure> {
  yield* await withProduct((small) =>
    withProduct(async (large) => {
      const stores = [await storeOf(large, 100_000), await storeOf(small, 10_000)];
      const figures: Figure[] = [];
      const compare = async (work: string, target: number, rounds: number, read: Read): Promise<void> => {
        const jobs = stores.map((store) => () => read(store));
        const [many = Number.NaN, few = Number.NaN] = await mediansInTurn(rounds, jobs);
        const ours = { cost: many, peakMb: large.peakMb() };
        figures.push({ work: `${work}, of 100,000`, unit: 'ms', ours, peer: { name: 'of 10,000', cost: few }, target });
      };
      for (const [name, query] of Object.entries(QUERIES)) await compare(`a page of ${name}`, 1.25, 400, pageOf(query));
      await compare('the traffic of all runs', 10, 30, allTraffic);
      return figures;
    }),
  );
}

interface Store {
  count: number;
  get<Body>(path: string): Promise<Body>;
}

type Read = (store: Store) => Promise<void>;

async function storeOf({ visitors, databaseUrl }: Product, count: number): Promise<Store> {
  const { id } = await visitors.publish(editorFlow(2));
  await visitors.publish({ ...editorFlow(2), description: 'Again' }, { id });
  const admin = await visitors.as('admin');
  const pool = new pg.Pool({ connectionString: databaseUrl });
  await pool.query(STORE_RUNS, [id, count]);
  await pool.query('analyze runs').finally(() => pool.end());
  return { count, get: (path) => bodyOf(admin.get(`/api/flows/${id}/${path}`)) };
}

function pageOf(query: string): Read {
  return async ({ get }) => assert.equal((await get<{ runs: unknown[] }>(`runs?${query}`)).runs.length, PAGE);
}

async function allTraffic({ count, get }: Store): Promise<void> {
  const { runs, counts } = await get<{ runs: number; counts: { taken: number }[] }>(
    'traffic?since=2020-01-01T00:00:00Z',
  );
  assert.deepEqual([runs, counts[0]?.taken], [count, count]);
}
