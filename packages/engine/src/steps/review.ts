import {
  answerForm,
  outputKey,
  ownerOfReviewKey,
  type ReviewPath,
  type ReviewStage,
  type StepOf,
} from '@signalbox/graph';
import type { AnswerTo } from '../calls.ts';
import { decideOwn } from '../leaving/decide.ts';
import { waysBy } from '../leaving/ways.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { WITHDRAWN } from '../machine/open-calls.ts';
import { type Ending, failedWith } from './behaviour.ts';
import { fillSheet, type ReviewSheet } from './review-sheet.ts';

type Review = AnswerTo<'review'>;

const UNNAMED = 'A reviewer';

export function* runReview(execution: Execution<StepOf<'review'>>): Work<Ending> {
  const { step, run, frame } = execution;
  const sheet = fillSheet(execution);
  // A request's call goes out as it was made, so its reviewers get no fields that would seem to correct it.
  const { fields: _, defaults: __, ...toRead } = sheet;
  const review = yield* escalate(execution, step.path ?? [], run.failsClosed ? toRead : sheet);
  if (review === WITHDRAWN) return standDown(execution);
  const exit = review.decision === 'approved' ? 'approved' : 'denied';
  const given = run.failsClosed ? {} : (review.values ?? {});
  const { values, faults } = answerForm(sheet, given, { mayBeIncomplete: run.failsClosed || exit === 'denied' });
  // Only a script can give such an answer: the server refuses it.
  if (faults.length > 0) {
    const error = `The answer to "${execution.name}" doesn't fit: ${faults.map(({ message }) => message).join('; ')}.`;
    return { ...failedWith({ error }), stops: true };
  }
  if (!ownerOfReviewKey(frame.compiled.flow, step)) {
    const by = review.decision === 'timeout' ? '' : (review.by ?? UNNAMED);
    execution.write(outputKey(step), { decision: exit, by, comment: review.comment ?? '', values });
  }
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
  return `${by ?? UNNAMED} ${decision} it.`;
}

/** Asks stage after stage until one decides. */
function* escalate(execution: Execution, path: ReviewPath, sheet: ReviewSheet): Work<Review> {
  const ahead = path.toReversed();
  let reason = `It reached "${execution.name}".`;
  let timedOut: Review | undefined;
  for (let entry = ahead.pop(); entry; entry = ahead.pop()) {
    if ('if' in entry) {
      const { verdict, reason: why } = yield* decideOwn(execution, entry.if);
      if (verdict === 'undecided')
        return yield* ask(execution, {}, sheet, `${reason} Who should decide is undecided: ${why}`);
      ahead.push(...((verdict === 'true' ? entry.then : entry.else) ?? []).toReversed());
      continue;
    }
    const review = yield* ask(execution, entry, sheet, reason);
    if (review.decision !== 'timeout') return review;
    timedOut = review;
    reason = `It reached "${execution.name}", and the stage before this one timed out.`;
  }
  return timedOut ?? (yield* ask(execution, {}, sheet, reason));
}

function* ask(execution: Execution, stage: ReviewStage, sheet: ReviewSheet, reason: string): Work<Review> {
  const { reviewers = [], timeoutMinutes, slackChannel } = stage;
  const { run } = execution;
  if (run.failsClosed && !execution.hasAsked('review') && !(yield* run.reviewGate.needsPerson())) return WITHDRAWN;
  const slot = run.takeReviewSlot(execution.id);
  return yield* execution.ask({
    kind: 'review',
    ...slot,
    reviewers,
    timeoutMinutes,
    ...(slackChannel && { slackChannel }),
    ...sheet,
    reason,
  });
}
