import { accountOf, type Caller } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { type Posted, postCommand } from '../log/commands.ts';

/** Small, as every statement of a chat or a policy waits behind a page on the embedded database. */
const PAGE = 10;

/** The runs that have not ended, and that nobody has told to. */
export const UNCANCELLED: Prisma.RunWhereInput = {
  status: { in: ['queued', 'running', 'waiting', 'paused'] },
  commands: { none: { command: { startsWith: '{"type":"cancel-requested"' } } },
};

export interface CancelledPage {
  /** Deliver these once the transaction is committed. */
  posted: Posted[];
  /** There may be more to cancel, with lower ids than this. */
  next?: string;
}

/**
 * Cancels a page of runs, so that no transaction holds the database for long, and audits each real one. The newest go
 * first, or each place that came free would start a run that is about to be cancelled.
 */
export async function cancelPage(tx: Transaction, actor: Caller, where: Prisma.RunWhereInput): Promise<CancelledPage> {
  const runs = await tx.run.findMany({
    where: { AND: [where, UNCANCELLED] },
    select: {
      ...{ id: true, version: true, source: true, status: true, startedBy: true },
      flow: { select: { id: true, name: true } },
    },
    orderBy: { id: 'desc' },
    take: PAGE,
  });
  const account = actor.kind === 'person' ? accountOf(actor) : undefined;
  const posted: Posted[] = [];
  for (const { id: runId, version, flow, ...run } of runs) {
    const lease = await postCommand(tx, runId, { type: 'cancel-requested', by: actor.name, account });
    if (!lease) continue;
    posted.push(lease);
    if (version === null) continue;
    const details = { runId, ...run };
    await recordAudit(tx, { actor, action: 'run.cancelled', subject: flow.name, subjectId: flow.id, details });
  }
  return { posted, next: runs.length === PAGE ? runs.at(-1)?.id : undefined };
}
