import type { FlowHealth, HealthList } from '@signalbox/contracts/flow-health';
import { BAD_ENDS, isPreview, RUN_SOURCES } from '@signalbox/contracts/runs';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds, visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { dayOf } from '../../platform/timer/dates.ts';
import { firstIdAt, timeOfRun } from '../../runtime/log/run-id.ts';
import type { FolderDeps } from './deps.ts';

/** With today, a week. */
const DAYS_BEFORE = 6;
const MOST_COUNTED = 99;
const REAL_SOURCES = RUN_SOURCES.filter((source) => !isPreview(source));

const ITS_RUNS = `runs."flowId" = flows.id and ${visibleRunsSql('$1')}`;
const RECENT = `${ITS_RUNS} and runs.id >= $2 and version is not null`;

// Each look at `runs` follows an index that ends in the id, and stops early. So old runs and good ones cost nothing.
// With `source = kind`, Postgres would walk all of a flow's runs by id in search of a source that it never has.
const HEALTH = `
  select flows.id as "flowId", to_json(latest) as "lastRun", wrong.count::int as "wentWrong",
    coalesce(spent.cost, 0)::float8 as "knownCost", coalesce(spent.unknown, 0)::float8 as "unknownRequests"
  from flows
  left join lateral (
    select run.* from unnest($3::text[]) as kind, lateral (
      select id, status, failures from runs where ${ITS_RUNS} and source between kind and kind
      order by source desc, id desc limit 1
    ) as run order by id desc limit 1
  ) as latest on true
  cross join lateral (
    select count(*) from (
      select from unnest($4::text[]) as bad, lateral (
        select from runs where ${RECENT} and status = bad limit ${MOST_COUNTED + 1}
      ) as run
      union all select from runs where ${RECENT} and flawed
      limit ${MOST_COUNTED + 1}
    ) as run
  ) as wrong
  left join (
    select "flowId", sum(cost) as cost, sum("unknownRequests") as unknown from spending where day >= $5 group by "flowId"
  ) as spent on spent."flowId" = flows.id
  where flows.id <> all($1::text[])`;

export async function readHealth({ db, database }: FolderDeps, caller: Caller): Promise<HealthList> {
  const day = dayOf(DAYS_BEFORE);
  const since = new Date(day).toISOString();
  const values = [await hiddenFlowIds(db, caller), firstIdAt(since), REAL_SOURCES, BAD_ENDS, day];
  const { rows } = await database.pool.query<Omit<FlowHealth, 'hasMoreWrong'>>(HEALTH, values);
  const flows = rows.map(({ lastRun, wentWrong, ...row }) => ({
    ...row,
    lastRun: lastRun && { ...lastRun, createdAt: timeOfRun(lastRun.id).toISOString() },
    wentWrong: Math.min(wentWrong, MOST_COUNTED),
    hasMoreWrong: wentWrong > MOST_COUNTED,
  }));
  return { since, flows };
}
