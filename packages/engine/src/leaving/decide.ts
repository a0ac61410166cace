import { type Condition, Failure, isValueCheck, textOf, type Verdict } from '@signalbox/conditions';
import { definitionOf } from '@signalbox/graph';
import { judgeModelOf } from '../agents/models.ts';
import { latestEntries, transcriptText } from '../agents/transcript.ts';
import { judgementAt } from '../call-kinds/judge.ts';
import type { AnswerTo, Subject } from '../calls.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';

export interface Decision {
  verdict: Verdict;
  reason: string;
}

export interface Asked {
  /** As events show it, and as a script names it. */
  id: string;
  question: string;
  siblings?: string[];
}

export type FreeCondition = Exclude<Condition, { question: string }>;

/** Decides and records the condition that the step itself carries. */
export function* decideOwn(execution: Execution, condition: Condition | undefined): Work<Decision> {
  const { id } = execution;
  let decision: Decision = { verdict: 'undecided', reason: 'This step has no condition yet.' };
  if (condition && 'question' in condition) {
    const asked = { id, question: condition.question };
    decision = (yield* judge(execution, [asked], false))(asked);
  } else if (condition) decision = decideFreely(execution, condition);
  return execution.record(id, decision);
}

export function decideFreely(execution: Execution, condition: FreeCondition): Decision {
  if (isValueCheck(condition)) return execution.frame.compiled.check(condition).decide(execution);
  const { previous, failed, toolFailed } = execution;
  const subject = toolFailed === undefined ? 'the step' : 'the last tool call';
  const cause = previous instanceof Failure ? `the step failed: ${previous.error}` : `${subject} failed`;
  return {
    verdict: failed === (condition.result === 'failure') ? 'true' : 'false',
    reason: failed ? cause : `${subject} succeeded`,
  };
}

/** Puts all of the questions in one call. Reading an answer is what uses up that question's place in a script. */
export function* judge(execution: Execution, asked: Asked[], firstOnly: boolean): Work<(asked: Asked) => Decision> {
  const { run } = execution;
  const answer = yield* execution.ask({
    kind: 'judge',
    ...judgeModelOf(execution),
    questions: asked.map(({ id, question, siblings }) => ({ ...run.peekSlot(id), question, siblings })),
    subject: subjectOf(execution),
    firstOnly,
  });
  const places = new Map(asked.map(({ id }, place) => [id, place]));
  return ({ id, question }) => {
    run.takeSlot(id);
    return decisionOf(question, answer, places.get(id) ?? -1);
  };
}

function decisionOf(question: string, answer: AnswerTo<'judge'>, place: number): Decision {
  const own = judgementAt(answer, place);
  if ('error' in own) return { verdict: 'undecided', reason: `the model could not answer "${question}": ${own.error}` };
  const reason = `the model answered ${own.yes ? 'yes' : 'no'} to "${question}"`;
  return { verdict: own.yes ? 'true' : 'false', reason: own.why ? `${reason}: ${own.why}` : reason };
}

/** What a judge, or a route's model, looks at. */
export function subjectOf(execution: Execution): Subject {
  const { previous, input, run, frame, step } = execution;
  const transcript = latestEntries(run.conversation.transcript, frame.compiled.limits.contextBudget);
  const talks = definitionOf(step).talks;
  if (talks && run.conversation.isChat) return { transcript };
  const result =
    previous instanceof Failure
      ? `The step failed: ${previous.error}`
      : textOf(previous === undefined ? input : previous);
  if (!run.conversation.isChat || transcript.length === 0) return { previous: result };
  return {
    previous: `The conversation so far:\n${transcriptText(transcript)}\n\nThe latest step's result:\n${result}`,
  };
}
