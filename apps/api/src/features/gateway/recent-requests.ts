import { type RecentRequest, recentRequestSchema } from '@signalbox/contracts/gateway';
import type { Pool } from 'pg';
import { personOf } from '../../platform/access/caller.ts';
import { hiddenFlowIds, visibleRunsSql } from '../../platform/access/visible-flows.ts';
import type { App } from '../../platform/http/app.ts';
import type { GatewayDeps } from './deps.ts';

const MOST_REQUESTS = 200;
/** These are samples for the rule builder, so a huge one is left out. */
const LARGEST_LOG_BYTES = 50_000;

export function recentRequestRoutes(app: App, deps: GatewayDeps): void {
  app.get(
    '/api/gateway/requests',
    { config: { access: 'tester' }, schema: { response: { 200: recentRequestSchema.array() } } },
    async (request) => readRecentRequests(deps.database.pool, await hiddenFlowIds(deps.db, personOf(request))),
  );
}

async function readRecentRequests(pool: Pool, hidden: string[]): Promise<RecentRequest[]> {
  const { rows } = await pool.query<Pick<RecentRequest, 'id' | 'outcome'> & { createdAt: Date; events: string }>(
    `
    with latest as (
      select run.* from flows, lateral (
        select id, status, outcome, "createdAt", "finishedAt" from runs
        where "flowId" = flows.id and source = 'request' and ${visibleRunsSql('$1')} order by id desc limit ${MOST_REQUESTS}
      ) as run
      order by run.id desc limit ${MOST_REQUESTS}
    )
    select id, "createdAt" at time zone 'utc' as "createdAt", events,
      case when "finishedAt" is null then 'review' when outcome = 'approve' then 'approve' else 'deny' end as outcome
    from latest, lateral (select events from run_batches where "runId" = latest.id order by "lastSeq" limit 1) as first
    where octet_length(events) <= ${LARGEST_LOG_BYTES} order by id desc`,
    [hidden],
  );
  return rows.map(({ id, outcome, createdAt, events }) => ({
    id,
    outcome,
    at: createdAt.toISOString(),
    input: JSON.parse(events)[0].input,
  }));
}
