import type { AnswerTo } from '@signalbox/engine';
import { type Actor, recordAudit } from '../audit/audit.ts';
import type { Context } from '../context.ts';
import { storable } from '../database/storable.ts';
import { postCommand } from '../runs/store/commands.ts';

type Verdict = Omit<AnswerTo<'review'>, 'by'>;

const THE_CLOCK: Actor = { kind: 'system', name: 'Signalbox' };
const ACTIONS = { approved: 'review.approved', denied: 'review.denied', timeout: 'review.timed-out' } as const;
const PAGE = 200;

/** Settles a review, audits that and answers its run, all in one transaction. False if something else came first. */
export async function settleReview(context: Context, id: string, verdict: Verdict, actor: Actor): Promise<boolean> {
  const { db, runs, signals } = context;
  const { decision, comment } = verdict;
  const now = new Date();
  const by = decision === 'timeout' ? undefined : actor.name;
  const inTime = decision === 'timeout' ? { dueAt: { lte: now } } : { OR: [{ dueAt: null }, { dueAt: { gt: now } }] };
  const posted = await db.$transaction(async (tx) => {
    const [review] = await tx.review.updateManyAndReturn({
      where: { id, status: 'pending', ...inTime },
      data: { status: decision, decidedAt: now, decidedBy: by, comment: comment && storable(comment), mailAt: null },
      select: { runId: true, call: true, title: true },
    });
    if (!review) return undefined;
    const { runId, call, title } = review;
    const posted = await postCommand(tx, runId, { type: 'call-answered', call, answer: { decision, by, comment } });
    if (posted) {
      const entry = { actor, action: ACTIONS[decision], subject: title, subjectId: runId };
      await recordAudit(tx, { ...entry, details: { reviewId: id, comment } });
    } else {
      await tx.review.updateMany({ where: { id }, data: { status: 'withdrawn', decidedBy: null, comment: null } });
    }
    return posted;
  });
  signals.send({ topic: 'reviews' });
  if (posted) await runs.deliver(posted);
  return posted !== undefined;
}

export function timeOutReview(context: Context, id: string): Promise<boolean> {
  return settleReview(context, id, { decision: 'timeout' }, THE_CLOCK);
}

/** Deadlines are rows and not timers, so any process keeps them, and one that passed in an outage is met after it. */
export async function timeOutReviews(context: Context): Promise<void> {
  const overdue = await context.db.review.findMany({
    where: { status: 'pending', dueAt: { lte: new Date() } },
    select: { id: true },
    orderBy: { dueAt: 'asc' },
    take: PAGE,
  });
  for (const { id } of overdue) await timeOutReview(context, id);
}
