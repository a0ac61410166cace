import type { Delivery } from '@signalbox/contracts/reviews';
import type { Db } from '../../platform/database/database.ts';
import type { Asker } from '../../runtime/log/asker.ts';

/** What became of a request's call after a reviewer approved it. Null where nothing was recorded. */
export async function deliveryOf(db: Db, runId: string): Promise<Delivery | null> {
  const select = { source: true, status: true, outcome: true, finishedAt: true, asker: true, delivery: true };
  const run = await db.run.findUnique({ where: { id: runId }, select });
  if (!run?.asker || run.source !== 'request') return null;
  if (!run.finishedAt) return { status: 'undecided', reason: null };
  if (run.outcome !== 'approve') {
    const reason = `The request was ${run.status === 'cancelled' ? 'withdrawn' : 'denied'} after this approval.`;
    return { status: 'not-sent', reason };
  }
  const asker: Asker = JSON.parse(run.asker);
  if ('agentId' in asker && !asker.holder) return { status: 'left-to-agent', reason: null };
  return run.delivery && { status: run.delivery.status as Delivery['status'], reason: run.delivery.reason };
}
