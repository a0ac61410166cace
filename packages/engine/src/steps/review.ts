import type { ReviewPath, ReviewStage, StepOf } from '@signalbox/graph';
import type { AnswerTo } from '../calls.ts';
import { decideOwn } from '../leaving/decide.ts';
import { waysBy } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import type { Ending } from './behaviour.ts';

type Review = AnswerTo<'review'>;

export function* runReview(execution: Execution<StepOf<'review'>>): Work<Ending> {
  const review = yield* escalate(execution, execution.step.path ?? []);
  const exit = review.decision === 'approved' ? 'approved' : 'denied';
  if (waysBy(execution, exit).length > 0) return { result: exit, exit };
  execution.reach(exit === 'approved' ? 'approve' : 'deny', describeReview(review), review.comment);
  return { result: exit, stops: true };
}

export function describeReview({ decision, by }: Review): string {
  if (decision === 'timeout') return 'Nobody decided in time, so it is denied.';
  return `${by ?? 'A reviewer'} ${decision} it.`;
}

/** Asks stage after stage until one decides. */
function* escalate(execution: Execution, path: ReviewPath): Work<Review> {
  const ahead = path.toReversed();
  let reason = `It reached "${execution.name}".`;
  let timedOut: Review | undefined;
  for (let entry = ahead.pop(); entry; entry = ahead.pop()) {
    if ('if' in entry) {
      const { verdict, reason: why } = yield* decideOwn(execution, entry.if);
      if (verdict === 'undecided') return yield* ask(execution, {}, `${reason} Who should decide is undecided: ${why}`);
      ahead.push(...((verdict === 'true' ? entry.then : entry.else) ?? []).toReversed());
      continue;
    }
    const review = yield* ask(execution, entry, reason);
    if (review.decision !== 'timeout') return review;
    timedOut = review;
    reason = `It reached "${execution.name}", and the stage before this one timed out.`;
  }
  return timedOut ?? (yield* ask(execution, {}, reason));
}

function ask(execution: Execution, { reviewers = [], timeoutMinutes }: ReviewStage, reason: string): Work<Review> {
  const slot = execution.run.takeReviewSlot(execution.id);
  return execution.ask({ kind: 'review', ...slot, reviewers, timeoutMinutes, reason });
}
