import type { AllRunsFilter, AllRunsPage } from '@signalbox/contracts/overview';
import type { Pool } from 'pg';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds, visibleFlows } from '../../platform/access/visible-flows.ts';
import { pageOf } from '../../runtime/log/list-runs.ts';
import { SUMMARY, summaryOf } from '../../runtime/log/summaries.ts';
import type { OverviewDeps } from './deps.ts';
import { isIndexing } from './index-old-runs.ts';
import { runQuery, type Selection, type Stretch } from './run-query.ts';

/** So few runs are quicker to look through for a value than all the runs that may have it. */
const FEW = 500;

export async function listAllRuns(
  { db, database: { pool } }: OverviewDeps,
  caller: Caller,
  filter: AllRunsFilter,
): Promise<AllRunsPage> {
  const { limit, cursor, flowId, search } = filter;
  const flows = await db.flow.findMany({ where: visibleFlows(caller), select: { id: true, name: true } });
  const selection: Selection = {
    filter,
    flowIds: flows.map(({ id }) => id).filter((id) => flowId === undefined || id === flowId),
    hiddenFlowIds: await hiddenFlowIds(db, caller),
    startFrom: 'runs',
  };
  if (search && !(await filtersLeaveFew(pool, selection))) selection.startFrom = 'terms';
  const ids = await findIds(pool, selection, { order: 'older', limit: limit + 1 });
  const newer = cursor ? await findIds(pool, selection, { order: 'newer', limit: limit + 1 }) : [];
  const rows = await db.run.findMany({ where: { id: { in: ids } }, select: SUMMARY, orderBy: { id: 'desc' } });
  const listed = new Set(rows.map((run) => run.flowId));
  return {
    ...(await pageOf(db, rows.map(summaryOf), limit, newer[limit])),
    flowNames: Object.fromEntries(flows.filter(({ id }) => listed.has(id)).map(({ id, name }) => [id, name])),
    isIndexing: Boolean(search) && (await isIndexing(db)),
  };
}

async function filtersLeaveFew(pool: Pool, selection: Selection): Promise<boolean> {
  const { search: _, ...filter } = selection.filter;
  if (!filter.status && !filter.source && !filter.guarantees) return false;
  return (await findIds(pool, { ...selection, filter }, { order: 'any', limit: FEW })).length < FEW;
}

async function findIds(pool: Pool, selection: Selection, stretch: Stretch): Promise<string[]> {
  return (await pool.query<{ id: string }>(runQuery(selection, stretch))).rows.map(({ id }) => id);
}
