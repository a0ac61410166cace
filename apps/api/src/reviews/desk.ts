import { runEventsOf } from '@signalbox/contracts/run-log';
import type { ReviewCall } from '@signalbox/engine';
import type { Context } from '../context.ts';
import { storable } from '../database/storable.ts';
import { subjectOf } from '../runs/programs.ts';
import { briefOf } from './brief.ts';

/** A century. A longer timeout would leave the range of dates. */
const LONGEST_TIMEOUT_MINUTES = 100 * 365 * 24 * 60;

/** Puts a run's call in the inbox. A call that is there already keeps its deadline. */
export async function openReview(context: Context, { id: runId }: { id: string }, call: ReviewCall): Promise<void> {
  const { db, runs, programs, signals } = context;
  const run = await db.run.findFirst({
    where: { id: runId, reviews: { none: { call: call.id } } },
    select: { flowId: true, version: true, pins: true, setup: true },
  });
  if (!run) return;
  const { compiled } = await programs.ofRun(subjectOf(run));
  const { title, agent, ...subject } = briefOf(compiled, runEventsOf(await runs.log(runId)), call);
  const now = new Date();
  const timeoutMs = Math.min(call.timeoutMinutes ?? 0, LONGEST_TIMEOUT_MINUTES) * 60_000;
  await db.review.createMany({
    data: {
      runId,
      call: call.id,
      title: storable(title),
      agent: agent && storable(agent),
      subject: JSON.stringify(subject),
      reviewers: [...new Set(call.reviewers.map((address) => storable(address).trim().toLowerCase()))].filter(Boolean),
      createdAt: now,
      dueAt: timeoutMs > 0 ? new Date(now.getTime() + timeoutMs) : null,
      mailAt: now,
    },
    skipDuplicates: true,
  });
  signals.send({ topic: 'reviews' });
}

export async function withdrawReviews({ db, signals }: Context, runId: string): Promise<void> {
  const { count } = await db.review.updateMany({
    where: { runId, status: 'pending' },
    data: { status: 'withdrawn', decidedAt: new Date(), mailAt: null },
  });
  if (count > 0) signals.send({ topic: 'reviews' });
}
