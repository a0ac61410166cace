import type { Review } from '../../platform/database/generated/client.ts';
import type { ReviewDeps } from './deps.ts';

const PAGE = 50;
/** Longer than a try can take, so that another server tries only if this one died. */
const CLAIM_MS = 5 * 60_000;
const RETRY_MS = { least: 1000, most: 15 * 60_000 };

/** The column that says when a kind of notice is next to be tried. It is kept in the database, so that no run waits. */
type DueAt = 'mailAt' | 'slackAt';

/** Each review whose notice is due, claimed for this server as its turn comes. */
export async function* claimDue({ db, stopping }: ReviewDeps, dueAt: DueAt): AsyncGenerator<Review> {
  const due = await db.review.findMany({
    where: { [dueAt]: { lte: new Date() } },
    select: { id: true, mailAt: true, slackAt: true },
    orderBy: { [dueAt]: 'asc' },
    take: PAGE,
  });
  for (const review of due) {
    if (stopping.aborted) return;
    const where = { id: review.id, [dueAt]: review[dueAt] };
    yield* await db.review.updateManyAndReturn({ where, data: { [dueAt]: new Date(Date.now() + CLAIM_MS) } });
  }
}

export async function nextDue({ db }: ReviewDeps, dueAt: DueAt): Promise<Date | null> {
  const where = { [dueAt]: { not: null } };
  const next = await db.review.findFirst({
    where,
    select: { mailAt: true, slackAt: true },
    orderBy: { [dueAt]: 'asc' },
  });
  return next?.[dueAt] ?? null;
}

/** Waiting as long as it has waited already doubles the pause each time. */
export function nextTryOf({ createdAt }: Review): Date {
  const waited = Date.now() - createdAt.getTime();
  return new Date(Date.now() + Math.min(Math.max(waited, RETRY_MS.least), RETRY_MS.most));
}
