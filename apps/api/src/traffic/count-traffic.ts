import { isPreview, RUN_SOURCES } from '@signalbox/contracts/runs';
import type { Traffic, TrafficQuery } from '@signalbox/contracts/traffic';
import type { Db } from '../database/database.ts';
import { notFound } from '../http/api-error.ts';
import { firstIdAt } from '../runs/store/run-id.ts';

const PREVIEWS = RUN_SOURCES.filter(isPreview);

/** Reads what each run's row says that it took, and never a log. Runs that went the same way are counted together. */
export async function countTraffic(db: Db, flowId: string, { since, until }: TrafficQuery): Promise<Traffic> {
  if (!(await db.flow.count({ where: { id: flowId } }))) notFound('flow');
  const end = until ? firstIdAt(until) : null;
  const [traffic] = await db.$queryRaw<[Traffic]>`
    with paths as (
      select taken, undecided, count(*) as runs from runs
      where "flowId" = ${flowId} and id >= ${firstIdAt(since)}::uuid and (${end}::uuid is null or id < ${end}::uuid)
        and source <> all(${PREVIEWS}::text[])
      group by taken, undecided
    ), counts as (
      select id, sum(taken)::int as taken, sum(undecided)::int as undecided from (
        select unnest(taken) as id, runs as taken, 0 as undecided from paths
        union all select unnest(undecided), 0, runs from paths
      ) marks group by id
    )
    select (select coalesce(sum(runs), 0)::int from paths) as runs,
      (select coalesce(json_agg(counts order by id), '[]') from counts) as counts`;
  return traffic;
}
