import type { RowResult } from '@signalbox/engine/evaluations';
import type { Pool } from 'pg';
import { storable } from '../../platform/database/storable.ts';

/** One row on one variant, which this process alone is to run. */
export interface ClaimedRow {
  id: string;
  evaluationId: string;
  variant: number;
  /** JSON. */
  row: string;
  runId: string | null;
  /** This one included. More than one means that a process died with it. */
  claims: number;
  hasActed: boolean;
}

/** A longer answer is kept as the start of its text. The checks saw all of it. */
const LONGEST_ANSWER = 20_000;

// By position, so that both variants of a row finish together, and a new evaluation doesn't wait for a long one.
const CLAIM = `
  with free as materialized (
    select result.id from evaluation_results result join evaluations on evaluations.id = "evaluationId"
    where status = 'running' and verdict is null and result.id <> all($2::uuid[])
      and ("workerId" is null or "workerId" = $1 or "workerId" not in (select id from workers))
    order by position, "evaluationId", variant limit $3 for no key update of result skip locked)
  update evaluation_results result set "workerId" = $1, claims = claims + 1
  from free, data_rows where result.id = free.id and data_rows.id = result."rowId"
  returning result.id, "evaluationId", variant, data_rows.row, "runId", claims, "hasActed"`;

const STILL_WANTED = `
  select result.id from evaluation_results result join evaluations on evaluations.id = "evaluationId"
  where result.id = any($2::uuid[]) and "workerId" = $1 and status <> 'cancelled'`;

const FINISH = `
  update evaluations set status = 'finished' where status = 'running'
    and not exists (select from evaluation_results where "evaluationId" = evaluations.id and verdict is null)`;

/** Takes rows that nobody has, whose process has died, or that this one has lost track of. */
export async function claimRows(pool: Pool, workerId: string, underWay: string[], most: number): Promise<ClaimedRow[]> {
  return most > 0 ? (await pool.query<ClaimedRow>(CLAIM, [workerId, underWay, most])).rows : [];
}

/** Not those that were cancelled, deleted or taken over. */
export async function stillWanted(pool: Pool, workerId: string, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  return new Set((await pool.query<{ id: string }>(STILL_WANTED, [workerId, ids])).rows.map(({ id }) => id));
}

/** False if the row is no longer this process's, and the tool must not be called. */
export async function noteActing(pool: Pool, workerId: string, id: string): Promise<boolean> {
  const text = 'update evaluation_results set "hasActed" = true where id = $1 and "workerId" = $2';
  return (await pool.query(text, [id, workerId])).rowCount === 1;
}

export async function storeResult(pool: Pool, workerId: string, id: string, given: RowResult): Promise<void> {
  const { answer, ...result } = given;
  const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
  const kept = text.length > LONGEST_ANSWER ? `${storable(text.slice(0, LONGEST_ANSWER))}…` : answer;
  await pool.query(
    'update evaluation_results set verdict = $3, result = $4, answer = $5 where id = $1 and "workerId" = $2',
    [id, workerId, result.verdict, JSON.stringify(result), JSON.stringify(kept)],
  );
}

export async function giveBack(pool: Pool, workerId: string, id: string): Promise<void> {
  const text = 'update evaluation_results set "workerId" = null, claims = claims - 1 where id = $1 and "workerId" = $2';
  await pool.query(text, [id, workerId]);
}

export async function stopEvaluation(pool: Pool, id: string, problem: string): Promise<void> {
  const text = `update evaluations set status = 'stopped', problem = $2 where id = $1 and status = 'running'`;
  await pool.query(text, [id, storable(problem)]);
}

export async function finishEvaluations(pool: Pool): Promise<void> {
  await pool.query(FINISH);
}
