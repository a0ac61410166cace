import type { Db } from '../../platform/database/database.ts';

const PAGE = 100;

/** The details that say who decided, and by which rules. Any other may quote the user, so it goes. */
const KEPT_DETAILS = new Set([
  ...['runId', 'reviewId', 'flow', 'flowId', 'version', 'step', 'asked', 'source', 'status'],
  ...['delegates', 'pins', 'flowNames', 'server', 'agent', 'action', 'decidedBy', 'deciderIds'],
  ...['handoverId', 'heldBy'],
]);

/** The subject of these is a tool or a flow. That of a review is filled in from its run. */
const NAMES_NOBODY = /^(request|call|run|handover)\./;

/** The entries about a user's deleted runs stay, with who did what and when, but with nothing of the user's. */
export async function scrubAudit(db: Db, userId: string): Promise<void> {
  for (;;) {
    const entries = await db.auditEntry.findMany({ where: { userId }, take: PAGE });
    if (entries.length === 0) return;
    for (const { id, action, subject, details } of entries) {
      const kept = Object.entries(JSON.parse(details)).filter(([name]) => KEPT_DETAILS.has(name));
      const emptied = action === 'request.decided' ? { args: {}, matched: [] } : {};
      await db.auditEntry.update({
        where: { id },
        data: {
          userId: null,
          subject: NAMES_NOBODY.test(action) ? subject : 'Erased',
          details: JSON.stringify({ ...Object.fromEntries(kept), ...emptied, erased: true }),
        },
      });
    }
  }
}
