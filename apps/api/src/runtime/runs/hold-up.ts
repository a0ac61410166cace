import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { RunSummary } from '@signalbox/contracts/runs';
import type { EventOf } from '@signalbox/engine';
import type { Platform } from '../../platform/platform.ts';
import { readLog } from '../log/read-log.ts';
import { readStanding, SUMMARY, summaryOf } from '../log/summaries.ts';

export type WaitsFor = EventOf<'run-waiting'>['for'];

/**
 * Why a run is `waiting`: for something of its own, or for other runs, which are its requests to the policy and the flows
 * that it called as tools. An empty list if it has moved on.
 */
export async function readHoldUp(
  { db, database: { pool } }: Pick<Platform, 'db' | 'database'>,
  id: string,
): Promise<WaitsFor | RunSummary[]> {
  const { run, lastSeq } = await readStanding(pool, id);
  if (run.status !== 'waiting') return [];
  // Nearly always the last event says so, and a chat's whole log is not read for each message.
  const last = (await readLog(pool, id, lastSeq - 1))[0]?.event;
  if (last?.type === 'run-waiting') return last.for;
  const log = (await readLog(pool, id, 0)).slice(0, lastSeq).map(({ event }) => event);
  const ids = awaitedIn(log);
  if (ids.length === 0) return log.findLast((event) => event.type === 'run-waiting')?.for ?? 'timer';
  return (await db.run.findMany({ where: { id: { in: ids } }, select: SUMMARY })).map(summaryOf);
}

function awaitedIn(log: LoggedEvent[]): string[] {
  const byCall = new Map<string, string>();
  for (const event of log) {
    if (event.type === 'policy-asked') byCall.set(event.call, event.request);
    else if (event.type === 'tool-sent' && event.run) byCall.set(event.call, event.run);
    else if (event.type === 'policy-approved' || event.type === 'call-answered') byCall.delete(event.call);
  }
  return [...byCall.values()];
}
