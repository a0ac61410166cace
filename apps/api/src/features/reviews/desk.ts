import type { ReviewCall, RunEvent } from '@signalbox/engine';
import { recordAudit, SIGNALBOX } from '../../platform/audit/audit.ts';
import { storable } from '../../platform/database/storable.ts';
import { minutesFromNow } from '../../platform/timer/dates.ts';
import { subjectOf } from '../../runtime/programs/programs.ts';
import type { ReviewDesk } from '../../runtime/worker/review-desk.ts';
import { savedSlack } from '../tools/accounts.ts';
import { briefOf } from './brief.ts';
import type { ReviewDeps } from './deps.ts';
import { REVIEWS_CHANGED } from './topics.ts';

type DeskDeps = Pick<ReviewDeps, 'db' | 'pubsub' | 'programs'>;

export function reviewDesk(deps: DeskDeps): ReviewDesk {
  return {
    open: (run, call, log) => openReview(deps, run, call, log),
    withdraw: (runId) => withdrawReviews(deps, runId),
  };
}

/** Puts a run's call in the inbox. A call that is there already keeps its deadline. */
async function openReview(
  deps: DeskDeps,
  { id: runId }: { id: string },
  call: ReviewCall,
  log: RunEvent[],
): Promise<void> {
  const { db, programs, pubsub } = deps;
  const run = await db.run.findFirst({
    where: { id: runId, reviews: { none: { call: call.id } } },
    select: { flowId: true, version: true, pins: true, setup: true, source: true, flow: { select: { name: true } } },
  });
  if (!run) return;
  const { compiled } = await programs.ofRun(subjectOf(run));
  const { title, agent, ...subject } = briefOf(compiled, log, call, run.source === 'request');
  const slackChannel = call.slackChannel?.trim() || (await savedSlack.read(db))?.fields.reviewChannel;
  const now = new Date();
  const { timeoutMinutes = 0 } = call;
  const data = {
    runId,
    call: call.id,
    title: storable(title),
    agent: agent && storable(agent),
    subject: JSON.stringify(subject),
    reviewers: [...new Set(call.reviewers.map((address) => storable(address).trim().toLowerCase()))].filter(Boolean),
    createdAt: now,
    dueAt: timeoutMinutes > 0 ? minutesFromNow(timeoutMinutes, now) : null,
    mailAt: now,
    ...(slackChannel && { slackChannel: storable(slackChannel), slackAt: now }),
  };
  await db.$transaction(async (tx) => {
    const [review] = await tx.review.createManyAndReturn({ data, skipDuplicates: true, select: { id: true } });
    if (!review) return;
    const { stepName: step, reason, tool } = subject;
    const asked = data.reviewers.join(', ') || 'The admins';
    await recordAudit(tx, {
      ...{ actor: SIGNALBOX, action: 'review.requested', subject: tool ?? title, subjectId: runId, outcome: 'review' },
      details: { reviewId: review.id, flow: run.flow.name, step, agent: agent ?? undefined, asked, reason },
    });
  });
  pubsub.publish(REVIEWS_CHANGED);
}

async function withdrawReviews({ db, pubsub }: DeskDeps, runId: string): Promise<void> {
  const { count } = await db.review.updateMany({
    where: { runId, status: 'pending' },
    data: { status: 'withdrawn', decidedAt: new Date(), mailAt: null, slackAt: null },
  });
  if (count > 0) pubsub.publish(REVIEWS_CHANGED);
}
