import type { StepOf } from '@signalbox/graph';
import type { Execution } from '../machine/execution.ts';
import { fillTextOrFail } from '../templates/fill.ts';
import type { Ending } from './behaviour.ts';

export function runEnd(execution: Execution<StepOf<'end'>>): Ending {
  const { step, run, frame } = execution;
  // With an error in its message it still ends the run, and a deny still denies.
  const filled = fillTextOrFail(execution, step.message);
  const message = typeof filled === 'string' ? filled : '';
  // A request's message goes to the caller with its outcome. There is nobody to say it to.
  if (!run.failsClosed) execution.say(message);
  if (step.outcome) execution.reach(step.outcome, `The run reached "${execution.name}".`, message);
  if (!frame.options.caller && message.trim() !== '') run.conversation.silence.saidGoodbye();
  frame.end();
  return { result: filled || null };
}
