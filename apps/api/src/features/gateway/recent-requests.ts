import { type RecentRequest, recentRequestSchema } from '@signalbox/contracts/gateway';
import type { Db } from '../../platform/database/database.ts';
import type { App } from '../../platform/http/app.ts';
import type { GatewayDeps } from './deps.ts';

const MOST_REQUESTS = 200;
/** These are samples for the rule builder, so a huge one is left out. */
const LARGEST_LOG_BYTES = 50_000;

export function recentRequestRoutes(app: App, { db }: GatewayDeps): void {
  app.get(
    '/api/gateway/requests',
    { config: { access: 'tester' }, schema: { response: { 200: recentRequestSchema.array() } } },
    () => readRecentRequests(db),
  );
}

async function readRecentRequests(db: Db): Promise<RecentRequest[]> {
  const rows = await db.$queryRaw<(Pick<RecentRequest, 'id' | 'outcome'> & { createdAt: Date; events: string })[]>`
    with latest as (
      select run.* from flows, lateral (
        select id, status, outcome, "createdAt", "finishedAt" from runs
        where "flowId" = flows.id and source = 'request' order by id desc limit ${MOST_REQUESTS}
      ) as run
      order by run.id desc limit ${MOST_REQUESTS}
    )
    select id, "createdAt", events,
      case when "finishedAt" is null then 'review' when outcome = 'approve' then 'approve' else 'deny' end as outcome
    from latest, lateral (select events from run_batches where "runId" = latest.id order by "lastSeq" limit 1) as first
    where octet_length(events) <= ${LARGEST_LOG_BYTES} order by id desc`;
  return rows.map(({ id, outcome, createdAt, events }) => ({
    id,
    outcome,
    at: createdAt.toISOString(),
    input: JSON.parse(events)[0].input,
  }));
}
