import type { RecentRequests } from '@signalbox/contracts/traffic';
import type { EventOf } from '@signalbox/engine';
import type { Outcome } from '@signalbox/graph';
import type { Db } from '../database/database.ts';
import { timeOfRun } from '../runs/store/run-id.ts';

const REQUESTS = 200;
/** These are samples for an editor, so a very large one is left out rather than sent to every page. */
const LARGEST_BYTES = 128 * 1024;

export async function recentRequests(db: Db): Promise<RecentRequests> {
  // The latest of each flow, and then the latest of those, so that the index on (flow, source, id) serves.
  const rows = await db.$queryRaw<{ id: string; outcome: Outcome | null; events: string }[]>`
    select id, outcome, events from (
      select run.* from flows, lateral (
        select id, outcome from runs where "flowId" = flows.id and source = 'request' order by id desc limit ${REQUESTS}
      ) run order by run.id desc limit ${REQUESTS}
    ) latest, lateral (select events from run_batches where "runId" = latest.id order by "lastSeq" limit 1) opening
    where octet_length(events) <= ${LARGEST_BYTES} order by id desc`;
  return {
    requests: rows.map(({ id, outcome, events }) => {
      const [{ input }]: [EventOf<'run-started'>] = JSON.parse(events);
      return { runId: id, createdAt: timeOfRun(id).toISOString(), outcome, input };
    }),
  };
}
