import type { AllRunsFilter } from '@signalbox/contracts/overview';
import { BAD_ENDS, type RunState } from '@signalbox/contracts/runs';
import type { QueryConfig } from 'pg';
import { MAX, NIL } from 'uuid';
import { visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { firstIdAt, isRunId } from '../../runtime/log/run-id.ts';
import { termOf } from '../../runtime/log/search-terms.ts';

// A page is the newest of each flow's own newest runs, which are read from an index that ends in the id. So its cost
// follows the number of flows that are asked for, and not how many runs they or any others have.
//
// `= any(array[x])` is `= x` to an index, but not to the planner. With that column first in the order, Postgres can't
// choose to walk all runs by id in search of a flow or a status that has none.

/** Neither a preview, nor a run that one led to. */
export const IS_REAL = 'version is not null and not "fromPreview"';

export interface Selection {
  filter: AllRunsFilter;
  flowIds: string[];
  hiddenFlowIds: string[];
  /** Whether to go through the runs that have the value, or through those that pass the other filters. */
  startFrom: 'terms' | 'runs';
}

export interface Stretch {
  /** `older` is below the cursor, and `newer` from it upwards. `any` stops at the first that it finds. */
  order: 'older' | 'newer' | 'any';
  limit: number;
}

/** One range of one index. */
interface Range {
  where: string;
  firstColumn: string;
}

const OF_FLOW = 'runs."flowId" = any(array[flow.id])';
const ofFlow = (condition = 'true'): Range => ({ where: `${OF_FLOW} and ${condition}`, firstColumn: 'runs."flowId"' });
const ofStatus = (status: RunState): Range => ({
  where: `status = any(array['${status}']) and runs."flowId" = flow.id`,
  firstColumn: 'status',
});

function rangesOf({ status, source, guarantees }: AllRunsFilter): Range[] {
  if (status === undefined) return [ofFlow()];
  if (status === 'went-wrong') return [...BAD_ENDS.map(ofStatus), ofFlow('flawed')];
  if (status === 'completed-with-failures') return [ofFlow('flawed')];
  // Most runs complete, so the other filter's index is the shorter way.
  return [status === 'completed' && (source || guarantees) ? ofFlow("status = 'completed'") : ofStatus(status)];
}

/** Selects the ids of the runs that match. */
export function runQuery(
  { filter, flowIds, hiddenFlowIds, startFrom }: Selection,
  { order, limit }: Stretch,
): QueryConfig {
  const { search, source, since, until } = filter;
  const cursor = filter.cursor?.toLowerCase();
  const values: unknown[] = [flowIds, search ? flowIds.map((id) => termOf(id, search)) : [], hiddenFlowIds];
  const parameter = (value: unknown): string => `$${values.push(value)}`;
  const direction = order === 'newer' ? 'asc' : 'desc';
  let [lowest, above] = [since ? firstIdAt(since) : NIL, until ? firstIdAt(until) : MAX];
  if (cursor && order === 'older' && cursor < above) above = cursor;
  if (cursor && order === 'newer' && cursor > lowest) lowest = cursor;
  const [from, to] = [lowest, above].map((id) => `${parameter(id)}::uuid`);
  const inBounds = `id >= ${from} and id < ${to}`;
  const ranges = rangesOf(filter);
  const inAnyRange = `(${ranges.map(({ where }) => where).join(' or ')})`;
  const passes = all([
    visibleRunsSql('$3'),
    source && `source = ${parameter(source)}`,
    filter.guarantees && '"brokeGuarantee"',
    filter.previews && IS_REAL,
    filter.status === 'went-wrong' && 'version is not null',
  ]);
  const hasTerm = search && '(select true from run_terms where term = flow.term and "runId" = runs.id)';

  const fromRuns = ({ where, firstColumn }: Range): string => `
    select id from runs where ${all([where, inBounds, passes, hasTerm])}
    order by ${firstColumn} ${direction}, id ${direction} limit ${limit}`;
  // With `term =`, the planner would expect one run as most terms have, and sort all those of a common value.
  const fromTerms = `
    select "runId" as id from run_terms
    where (term, "runId") >= (flow.term, ${from}) and (term, "runId") < (flow.term, ${to})
      and (select ${inAnyRange} and ${passes} from runs where id = "runId")
    order by term ${direction}, "runId" ${direction} limit ${limit}`;
  const parts = startFrom === 'terms' ? [fromTerms] : ranges.map(fromRuns);
  if (search && isRunId(search)) {
    parts.push(`select id from runs where id = ${parameter(search)} and ${all([inAnyRange, inBounds, passes])}`);
  }

  const text = `
    select run.id from unnest($1::text[], $2::bigint[]) as flow (id, term),
      lateral (${parts.map((part) => `(${part})`).join(search ? ' union ' : ' union all ')}) as run
    ${order === 'any' ? '' : `order by run.id ${direction}`} limit ${limit}`;
  return { text, values };
}

function all(conditions: (string | false | undefined)[]): string {
  return conditions.filter(Boolean).join(' and ') || 'true';
}
