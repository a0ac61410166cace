import { Failure } from '@signalbox/conditions';
import { definitionOf, type StepType } from '@signalbox/graph';
import { leave } from '../leaving/leave.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { earlierStop } from '../machine/view.ts';
import { RetracedExecution } from '../resume/retraced-execution.ts';
import { isPinnedIn } from '../stand-ins/pins.ts';
import { runAction } from './action.ts';
import type { Behaviour, Ending } from './behaviour.ts';
import { runCode } from './code.ts';
import { runCondition } from './condition.ts';
import { runEach } from './each.ts';
import { runEnd } from './end.ts';
import { runFlow } from './flow.ts';
import { runHandover } from './handover.ts';
import { runRecall, runRemember } from './memory.ts';
import { runPinned } from './pinned.ts';
import { runPlaceholder } from './placeholder.ts';
import { runPrompt } from './prompt.ts';
import { runRespond } from './respond.ts';
import { runReview } from './review.ts';
import { runRoute } from './route.ts';
import { runSearch } from './search.ts';
import { runSet } from './set.ts';
import { runSubagent } from './subagent.ts';
import { runTask } from './task.ts';
import { runWait } from './wait.ts';

const BEHAVIOURS: { [Type in StepType]: Behaviour<Type> } = {
  trigger: (execution) => ({ result: execution.input }),
  task: runTask,
  action: runAction,
  search: runSearch,
  set: runSet,
  code: runCode,
  placeholder: runPlaceholder,
  recall: runRecall,
  remember: runRemember,
  join: () => ({}),
  flow: runFlow,
  each: runEach,
  condition: runCondition,
  route: runRoute,
  prompt: runPrompt,
  subagent: runSubagent,
  handover: runHandover,
  review: runReview,
  end: runEnd,
  wait: runWait,
  respond: runRespond,
};

export function* perform(execution: Execution): Work<void> {
  const isPinned = isPinnedIn(execution.run.standIns, execution.id);
  const behave = (isPinned ? runPinned : BEHAVIOURS[execution.step.type]) as (
    execution: Execution,
  ) => Work<Ending> | Ending;
  const retraced = execution instanceof RetracedExecution ? execution : undefined;
  const begun = retraced ? retraced.retrace(behave) : behave(execution);
  const ending = Symbol.iterator in begun ? yield* begun : begun;
  // Here, so that the passages of a pinned step can be cited too.
  if (definitionOf(execution.step).searches) execution.run.citations.retrieve(ending.result);
  execution.finish(ending.result, ending);
  const trouble = ending.result instanceof Failure ? `"${execution.name}" failed: ${ending.result.error}` : undefined;
  execution.run.conversation.silence.stepEnded(execution.id, trouble);
  yield* leave(execution, ending);
  retraced?.catchUp();
  if (ending.result instanceof Failure && !execution.tookFailureWay) {
    const { id: step, name, order, frame } = execution;
    frame.unhandled = earlierStop(frame.unhandled, { step, name, failure: ending.result, order });
  }
}
