import type { Debug } from '@signalbox/contracts/previews';
import type { Account, ServerEvent, SignedEvent } from '@signalbox/contracts/run-log';
import type { AnswerTo, EventOf } from '@signalbox/engine';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { RunSubject } from '../programs/programs.ts';
import type { Lease } from './load-run.ts';

/** Only a run's worker writes its log. Everyone else leaves one of these. */
export type Command =
  | EventOf<'message-sent'>
  | SignedEvent
  | Extract<ServerEvent, { type: 'call-allowed' | 'policy-approved' }>
  /** The flow that answers this call has ended, and its run has the answer. */
  | { type: 'flow-ended'; call: string }
  /** Answers the call that this Hand over has open by then, so a person needn't wait for the run between two acts. */
  | { type: 'handover-act'; execution: number; answer: AnswerTo<'handover'>; account?: Account }
  | ({ type: 'debug' } & Debug);

export interface Posted extends Lease, Pick<RunSubject, 'flowId' | 'version'> {
  /** The run was at rest, and the lease must be given to a worker. */
  woke: boolean;
}

// A run that is still queued gets a new lease when it is cancelled, so that it needn't wait for its place to end.
const POST = `
  with before as (
    select id, status in ('waiting', 'paused') or (status = 'queued' and $3) as woke
    from runs where id = $1 and status in ('queued', 'running', 'waiting', 'paused') for no key update
  ), run as (
    update runs set "commandsSent" = "commandsSent" + 1, "leaseNumber" = "leaseNumber" + woke::int,
      status = case when woke then 'queued' else status end,
      "leasedAt" = case when woke then now() at time zone 'utc' else "leasedAt" end
    from before where runs.id = before.id
    returning runs.id, "leaseNumber", source, "flowId", version, woke, "commandsSent"
  ), posted as (
    insert into run_commands ("runId", number, command, key) select id, "commandsSent", $2, $4 from run
  )
  select id, "leaseNumber", source, "flowId", version, woke from run`;

/** Undefined if the run has ended. No two commands of a run have the same `key`. */
export async function postCommand(
  db: Transaction,
  runId: string,
  command: Command,
  key?: string,
): Promise<Posted | undefined> {
  const isCancel = command.type === 'cancel-requested';
  const [posted] = await db.$queryRawUnsafe<Posted[]>(POST, runId, JSON.stringify(command), isCancel, key ?? null);
  return posted;
}

export async function readCommands(db: Db, runId: string, after: number): Promise<Command[]> {
  const rows = await db.runCommand.findMany({ where: { runId, number: { gt: after } }, orderBy: { number: 'asc' } });
  return rows.map((row) => JSON.parse(row.command));
}
