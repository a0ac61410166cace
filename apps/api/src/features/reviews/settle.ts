import { type JsonObject, sameContent } from '@signalbox/conditions';
import type { Review } from '@signalbox/contracts/reviews';
import type { AnswerTo } from '@signalbox/engine';
import { answerGiving } from '@signalbox/graph';
import { accountOf, type SignedIn } from '../../platform/access/caller.ts';
import { recordAudit, SIGNALBOX } from '../../platform/audit/audit.ts';
import type { Db } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { postCommand } from '../../runtime/log/commands.ts';
import type { Brief } from './brief.ts';
import type { ReviewDeps } from './deps.ts';
import { REVIEWS_CHANGED } from './topics.ts';

/** Its `values` are all that the fields hold. */
type Verdict = Omit<AnswerTo<'review'>, 'by'>;

const ACTIONS = { approved: 'review.approved', denied: 'review.denied', timeout: 'review.timed-out' } as const;
const PAGE = 200;

/** Settles a review, audits that and answers its run, all in one transaction. False if something else came first. */
export async function settleReview(
  deps: ReviewDeps,
  id: string,
  verdict: Verdict,
  person?: SignedIn,
): Promise<boolean> {
  const { db, runs, pubsub } = deps;
  const { decision, comment, values } = verdict;
  const now = new Date();
  const by = person?.name;
  const inTime = decision === 'timeout' ? { dueAt: { lte: now } } : { OR: [{ dueAt: null }, { dueAt: { gt: now } }] };
  const posted = await db.$transaction(async (tx) => {
    const [review] = await tx.review.updateManyAndReturn({
      where: { id, status: 'pending', ...inTime },
      data: {
        status: decision,
        decidedAt: now,
        decidedBy: by,
        comment: comment && storable(comment),
        values: values && JSON.stringify(values),
        mailAt: null,
        slackAt: null,
      },
      select: { runId: true, call: true, title: true, subject: true, dueAt: true },
    });
    if (!review) return undefined;
    const { runId, call, title } = review;
    const { step, stepName = step, tool, fields = {}, defaults = {} }: Brief = JSON.parse(review.subject);
    // In full, so that the log itself says what was approved.
    const answer = { decision, by, comment, values: values && answerGiving(fields, values) };
    const answered = { call, answer, account: person && accountOf(person) };
    const posted = await postCommand(tx, runId, { type: 'call-answered', ...answered });
    if (posted) {
      const { flow } = await tx.run.findUniqueOrThrow({
        where: { id: runId },
        select: { flow: { select: { name: true } } },
      });
      const corrected = values && correctionsIn(defaults, values);
      const reason = person ? undefined : `Nobody decided by ${review.dueAt?.toISOString()}.`;
      const entry = { actor: person ?? SIGNALBOX, action: ACTIONS[decision], subject: tool ?? title, subjectId: runId };
      await recordAudit(tx, {
        ...entry,
        details: { reviewId: id, flow: flow.name, step: stepName, comment, corrected, reason },
      });
    } else {
      await tx.review.updateMany({
        where: { id },
        data: { status: 'withdrawn', decidedBy: null, comment: null, values: null },
      });
    }
    return posted;
  });
  pubsub.publish(REVIEWS_CHANGED);
  if (posted) await runs.deliver(posted);
  return posted !== undefined;
}

/** The audit log outlives the run, so it keeps the names of what was changed, and none of the values. */
function correctionsIn(defaults: JsonObject, values: JsonObject): string | undefined {
  const names = Object.keys({ ...defaults, ...values }).filter((name) => !sameContent(defaults[name], values[name]));
  return names.join(', ') || undefined;
}

/** Names are not unique, so it is the audit log that knows. */
export async function wasDecidedBy(db: Db, { id, runId }: Review, person: SignedIn): Promise<boolean> {
  const where = { subjectId: runId, actorId: person.id, details: { contains: id } };
  return (await db.auditEntry.count({ where })) > 0;
}

export function timeOutReview(deps: ReviewDeps, id: string): Promise<boolean> {
  return settleReview(deps, id, { decision: 'timeout' });
}

/**
 * Deadlines are rows and not timers, so any process keeps them, and one that passed in an outage is met after it.
 * Gives the next one.
 */
export async function timeOutReviews(deps: ReviewDeps): Promise<Date | null> {
  const overdue = await deps.db.review.findMany({
    where: { status: 'pending', dueAt: { lte: new Date() } },
    select: { id: true },
    orderBy: { dueAt: 'asc' },
    take: PAGE,
  });
  for (const { id } of overdue) await timeOutReview(deps, id);
  return (await deps.db.review.aggregate({ where: { status: 'pending' }, _min: { dueAt: true } }))._min.dueAt;
}
