import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { Db } from '../../platform/database/database.ts';
import type { Command } from '../log/commands.ts';
import { UNCANCELLED } from '../runs/cancel.ts';
import type { Runs } from '../runs/runs.ts';

export const CALLER_ENDED: Command = { type: 'cancel-requested', by: 'the run that called it' };

/** Stops the flows that a run called as tools, and no longer waits for. */
export async function cancelCalledFlows({ db, runs }: { db: Db; runs: Runs }, log: LoggedEvent[]): Promise<void> {
  const open = new Map<string, string>();
  for (const event of log) {
    if (event.type === 'tool-sent' && event.run) open.set(event.call, event.run);
    if (event.type === 'call-answered') open.delete(event.call);
  }
  if (open.size === 0) return;
  const where = { id: { in: [...open.values()] }, ...UNCANCELLED };
  for (const { id } of await db.run.findMany({ where, select: { id: true } })) await runs.tell(id, CALLER_ENDED);
}
