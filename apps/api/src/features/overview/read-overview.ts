import type { Overview, TimedTally } from '@signalbox/contracts/overview';
import { BAD_ENDS } from '@signalbox/contracts/runs';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds, visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { dayOf } from '../../platform/timer/dates.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';
import type { OverviewDeps } from './deps.ts';
import { IS_REAL } from './run-query.ts';

const NO_RUNS: TimedTally = { runs: 0, wentWrong: 0, knownCost: 0, unknownCosts: 0, medianMs: null };

const COUNTED = `${visibleRunsSql('$1')} and ${IS_REAL}`;
const IN_PERIOD = `${COUNTED} and runs.id >= $2 and runs.id < $3`;

const tally = (isCharged: string): string => `
  count(*)::int as runs, count(*) filter (where status = any($4) or flawed)::int as "wentWrong",
  coalesce(round(sum(cost) filter (where ${isCharged})::numeric, 12), 0)::float8 as "knownCost",
  count(*) filter (where ${isCharged} and cost is null)::int as "unknownCosts"`;

// What a flow spends as another run's tool is in that run's cost too, and must not be added twice.
const BY_SPAN = `
  select span, ${tally('not "isCalled"')}, percentile_cont(0.5) within group (order by ms) as "medianMs"
  from (
    select width_bucket(id, $5::uuid[]) as span, status, flawed, cost,
      source = 'tool' and "originId" is not null as "isCalled",
      round(date_part('epoch', "finishedAt" - "createdAt") * 1000) as ms
    from runs where ${IN_PERIOD}
  ) as run group by rollup (span)`;

const BY_FLOW = `
  select name, tally.* from flows
  join (select "flowId" as id, ${tally('true')} from runs where ${IN_PERIOD} group by "flowId") as tally using (id)
  order by "wentWrong" desc, runs desc, name, id`;

const QUEUED = `select count(*)::int from runs where status = 'queued' and ${COUNTED}`;

/** Counts what `listAllRuns` lists without previews. A run belongs to the span in which it started. */
export async function readOverview(
  { db, database: { pool } }: OverviewDeps,
  caller: Caller,
  edges = [6, 5, 4, 3, 2, 1, 0, -1].map((daysAgo) => dayOf(daysAgo)),
): Promise<Overview> {
  const hidden = await hiddenFlowIds(db, caller);
  const ids = edges.map(firstIdAt);
  const values = [hidden, ids[0], ids.at(-1), BAD_ENDS];
  const { rows } = await pool.query<TimedTally & { span: number | null }>(BY_SPAN, [...values, ids]);
  const bySpan = new Map(rows.map(({ span, ...counts }) => [span, counts]));
  return {
    total: bySpan.get(null) ?? NO_RUNS,
    spans: ids.slice(1).map((_, place) => bySpan.get(place + 1) ?? NO_RUNS),
    flows: (await pool.query(BY_FLOW, values)).rows,
    queued: (await pool.query(QUEUED, [hidden])).rows[0].count,
  };
}
