import assert from 'node:assert/strict';
import { bodyOf } from '@signalbox/api/testing';
import pg from 'pg';
import type { Figure } from '../figures.ts';
import { editorFlow } from '../flows.ts';
import { withProduct } from '../product.ts';
import { typicalMilliseconds } from '../timing.ts';

const PAGE = 50;
/** Each filter matches one stored run in a hundred. */
const QUERIES = {
  'the latest runs': '',
  'runs completed with failures': 'status=completed-with-failures',
  'runs of one trigger and version': 'trigger=clock&version=2',
  'runs before a date': 'until=2020-01-01T01:00:00Z',
};

/** One run a second from the start of 2020, with ids of UUID version 7 as the product's are. */
const STORE_RUNS = `
  insert into runs (id, "flowId", version, pins, source, trigger, chat, status, failures, flawed, "lastSeq", "turnAt", "createdAt", "finishedAt")
  select (lpad(to_hex(1577836800000 + n * 1000::bigint), 12, '0') || '70008000000000000000')::uuid, $1,
    case when n % 10 = 0 then 2 else 1 end, '{}', 'api', case when n % 100 = 0 then 'clock' else 'k0' end, false, 'completed',
    (n % 100 = 1)::int, n % 100 = 1, 1, now(), to_timestamp(1577836800 + n), now()
  from generate_series($2::int, $3::int) n`;

export async function* lists(): AsyncIterable<Figure> {
  yield* await withProduct(async ({ visitors, databaseUrl, peakMb }) => {
    const { id } = await visitors.publish(editorFlow(2));
    const admin = await visitors.as('admin');
    const timesWith = async (from: number, to: number): Promise<number[]> => {
      const pool = new pg.Pool({ connectionString: databaseUrl });
      await pool.query(STORE_RUNS, [id, from, to]);
      await pool.query('analyze runs').finally(() => pool.end());
      const times = [];
      for (const query of Object.values(QUERIES)) {
        times.push(
          await typicalMilliseconds(async () =>
            assert.equal((await bodyOf(admin.get(`/api/flows/${id}/runs?${query}`))).runs.length, PAGE),
          ),
        );
      }
      return times;
    };
    const [few, many] = [await timesWith(1, 10_000), await timesWith(10_001, 100_000)];
    return Object.keys(QUERIES).map((name, place) => ({
      work: `a page of ${name}, of 100,000`,
      unit: 'ms',
      ours: { cost: many[place] ?? Number.NaN, peakMb: peakMb() },
      peer: { name: 'of 10,000', cost: few[place] ?? Number.NaN },
      target: 1.25,
    }));
  });
}
