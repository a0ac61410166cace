import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import type { Asker } from '../../runtime/log/asker.ts';
import type { GatewayDeps } from './deps.ts';

/** What became of an approved call. */
export interface Fate {
  status: 'forwarded' | 'failed' | 'not-sent' | 'unknown';
  reason?: string;
}

const ACTIONS = {
  forwarded: 'call.forwarded',
  failed: 'call.failed',
  'not-sent': 'call.not-sent',
  unknown: 'call.outcome-unknown',
} as const;

const REASON_LENGTH = 1000;

/** Stores and audits it, once. False while the request is undecided. One that was denied has nothing to record. */
export function recordFate(db: Db, runId: string, { status, reason }: Fate): Promise<boolean> {
  return db.$transaction(async (tx) => {
    const decided = await tx.auditEntry.findFirst({ where: { subjectId: runId, action: 'request.decided' } });
    if (!decided) return (await tx.delivery.count({ where: { runId } })) === 0;
    if (decided.outcome !== 'approve') {
      await tx.delivery.deleteMany({ where: { runId } });
      return true;
    }
    const data = { status, reason: reason && storable(reason.slice(0, REASON_LENGTH)) };
    // A process that was taken for dead may yet tell how its call went.
    const open = status === 'unknown' ? ['due', 'sending'] : ['due', 'sending', 'unknown'];
    const { count } = await tx.delivery.updateMany({ where: { runId, status: { in: open } }, data });
    if (count === 0) return true;
    const { actorKind, actorId, actorName, subject, details } = decided;
    await recordAudit(tx, {
      actor: { kind: actorKind === 'agent-key' ? actorKind : 'system', id: actorId ?? undefined, name: actorName },
      action: ACTIONS[status],
      subject,
      subjectId: runId,
      details: { server: JSON.parse(details).server, reason: data.reason },
    });
    return true;
  });
}

/** Call it just before the call is sent. False if it is on record as never sent, and so must not be. */
export async function beginSending(db: Db, runId: string): Promise<boolean> {
  return (await db.delivery.updateMany({ where: { runId, status: 'due' }, data: { status: 'sending' } })).count > 0;
}

const DECIDED_AND_UNRECORDED = `
  select id, asker, deliveries.status
  from deliveries join runs on runs.id = "runId", lateral (select asker::json ->> 'holder' as holder) held
  where deliveries.status in ('due', 'sending') and "finishedAt" is not null
    and (holder is null or holder = $1 or not exists (select from workers where id = holder))`;

const LOST: Record<'due' | 'sending', Fate> = {
  due: { status: 'not-sent', reason: 'The server that held the call stopped before it could send it.' },
  sending: {
    status: 'unknown',
    reason: 'The server stopped while the call was under way. Check whether it took effect.',
  },
};

/** Records the calls that nobody holds: those of a process that died, and those that a flow's own agent makes. */
export async function recordUnheld(
  deps: Pick<GatewayDeps, 'database' | 'db' | 'runs' | 'workerId'>,
  isHeldHere: (runId: string) => boolean,
): Promise<void> {
  const { database, db, runs, workerId } = deps;
  type Row = { id: string; asker: string; status: keyof typeof LOST };
  // The items of a list make many calls from one run, whose log is then read once.
  let latest: { runId: string; log: LoggedEvent[] } | undefined;
  for (const row of (await database.pool.query<Row>(DECIDED_AND_UNRECORDED, [workerId])).rows) {
    if (isHeldHere(row.id)) continue;
    const asker: Asker = JSON.parse(row.asker);
    if ('runId' in asker && asker.runId !== latest?.runId)
      latest = { runId: asker.runId, log: (await runs.log(asker.runId)).map(({ event }) => event) };
    const fate = 'runId' in asker ? fateInLog(latest?.log ?? [], asker.call) : LOST[row.status];
    if (fate) await recordFate(db, row.id, fate);
  }
}

/** Undefined while the run that asked is still at it. */
function fateInLog(log: LoggedEvent[], call: string): Fate | undefined {
  if (log.length === 0) return { status: 'unknown', reason: 'The run that made the call has been deleted.' };
  const wasSent = log.some((event) => event.type === 'tool-sent' && event.call === call);
  for (const event of log) {
    if (event.type === 'call-answered' && event.call === call) {
      if (!('error' in event.answer)) return { status: 'forwarded' };
      return { status: wasSent ? 'failed' : 'not-sent', reason: event.answer.error };
    }
    if (event.type !== 'run-finished' && event.type !== 'run-aborted') continue;
    return wasSent
      ? { status: 'unknown', reason: 'Its run was stopped while the call was under way. Check whether it took effect.' }
      : { status: 'not-sent', reason: 'Its run was stopped first.' };
  }
  return undefined;
}
