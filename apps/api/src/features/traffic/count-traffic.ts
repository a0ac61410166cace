import { isPreview, RUN_SOURCES } from '@signalbox/contracts/runs';
import type { Traffic, TrafficQuery } from '@signalbox/contracts/traffic';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds, visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { firstIdAt } from '../../runtime/log/run-id.ts';
import { Wiring } from '../flows/wiring.ts';
import type { TrafficDeps } from './deps.ts';

const PREVIEWS = RUN_SOURCES.filter(isPreview);

const BY_VERSION = `
  with paths as (
    select version, taken, undecided, count(*) as runs from runs
    where "flowId" = $1 and id >= $2::uuid and ($3::uuid is null or id < $3::uuid)
      and source <> all($4::text[]) and ${visibleRunsSql('$5')}
    group by version, taken, undecided
  ), counts as (
    select id, version, sum(taken)::int as taken, sum(undecided)::int as undecided from (
      select unnest(taken) as id, version, runs as taken, 0 as undecided from paths
      union all select unnest(undecided), version, 0, runs from paths
    ) marks group by id, version
  )
  select (select coalesce(sum(runs), 0)::int from paths) as runs,
    (select coalesce(json_agg(distinct version), '[]') from paths where version is not null) as versions,
    (select coalesce(json_agg(counts order by id), '[]') from counts) as counts`;

type Count = Traffic['counts'][number];

interface ByVersion {
  runs: number;
  versions: number[];
  counts: (Count & { version: number })[];
}

/** A connection that the draft has led elsewhere doesn't get the runs that took it before. */
export async function countTraffic(
  deps: TrafficDeps,
  caller: Caller,
  flowId: string,
  period: TrafficQuery,
): Promise<Traffic> {
  const { runs, versions, counts } = await countByVersion(deps, caller, flowId, period);
  const wiring = await Wiring.of(deps.flows, flowId, versions);
  const totals = new Map<string, Count>();
  for (const { id, version, taken, undecided } of counts) {
    if (wiring.isRewired(id, version)) continue;
    const total = totals.get(id);
    totals.set(id, { id, taken: taken + (total?.taken ?? 0), undecided: undecided + (total?.undecided ?? 0) });
  }
  const untried = runs > 0 ? wiring.untried : [];
  return { runs, counts: [...totals.values()], ...(untried.length > 0 && { untried }) };
}

/** Reads what each run's row says that it took, and never a log. Runs that went the same way are counted together. */
async function countByVersion(
  { db }: TrafficDeps,
  caller: Caller,
  flowId: string,
  { since, until }: TrafficQuery,
): Promise<ByVersion> {
  const end = until ? firstIdAt(until) : null;
  const values = [flowId, firstIdAt(since), end, PREVIEWS, await hiddenFlowIds(db, caller)];
  const [counted] = await db.$queryRawUnsafe<[ByVersion]>(BY_VERSION, ...values);
  return counted;
}
