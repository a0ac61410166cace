import { hasEnded, RUN_STATES } from '@signalbox/contracts/runs';
import { accountOf, type SignedIn } from '../../platform/access/caller.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { type Posted, postCommand } from '../log/commands.ts';

/**
 * Cancels the undecided requests of an agent, or of a run. Their reviews leave the inbox in the same transaction, so that none can be
 * approved after it. Deliver what it gives once that is committed.
 */
export async function withdrawRequestsOf(
  tx: Transaction,
  askerId: string,
  by: SignedIn,
  reason: string,
): Promise<Posted[]> {
  const unfinished = RUN_STATES.filter((status) => !hasEnded(status));
  const where = { source: 'request', status: { in: unfinished }, asker: { contains: JSON.stringify(askerId) } };
  // Reviews are locked before their runs, as a decision locks them.
  await tx.review.updateMany({
    where: { run: where, status: 'pending' },
    data: { status: 'withdrawn', decidedAt: new Date(), mailAt: null },
  });
  const posted: Posted[] = [];
  for (const { id } of await tx.run.findMany({ where, select: { id: true } })) {
    const lease = await postCommand(tx, id, { type: 'cancel-requested', by: by.name, account: accountOf(by), reason });
    if (lease) posted.push(lease);
  }
  return posted;
}
