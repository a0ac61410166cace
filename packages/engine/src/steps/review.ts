import type { ReviewPath, ReviewStage, StepOf } from '@signalbox/graph';
import type { AnswerTo } from '../calls.ts';
import { decideOwn } from '../leaving/decide.ts';
import { waysBy } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { WITHDRAWN } from '../machine/open-calls.ts';
import type { Ending } from './behaviour.ts';

type Review = AnswerTo<'review'>;

export function* runReview(execution: Execution<StepOf<'review'>>): Work<Ending> {
  const review = yield* escalate(execution, execution.step.path ?? []);
  if (review === WITHDRAWN) return standDown(execution);
  const exit = review.decision === 'approved' ? 'approved' : 'denied';
  if (waysBy(execution, exit).length > 0) return { result: exit, exit };
  execution.reach(exit === 'approved' ? 'approve' : 'deny', describeReview(review), review.comment);
  return { result: exit, stops: true };
}

function standDown(execution: Execution): Ending {
  const reason = 'Another branch denies the request, so no decision is needed here.';
  execution.note(reason);
  // Like any outcome, this stops the branch that delegated here. The deny then beats it.
  execution.frame.adopt({ step: execution.id, outcome: 'review', reason, order: execution.order });
  return { result: 'withdrawn', stops: true };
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

function* ask(execution: Execution, { reviewers = [], timeoutMinutes }: ReviewStage, reason: string): Work<Review> {
  const { run } = execution;
  if (run.failsClosed && !execution.hasAsked('review') && !(yield* run.reviewGate.needsPerson())) return WITHDRAWN;
  const slot = run.takeReviewSlot(execution.id);
  return yield* execution.ask({ kind: 'review', ...slot, reviewers, timeoutMinutes, reason });
}
