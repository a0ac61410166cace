import { exampleOf, resultMisfit, type StepOf } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { withRetries } from '../machine/retry.ts';
import { fillNamed } from '../templates/fill-named.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';

export function* runPlaceholder(execution: Execution<StepOf<'placeholder'>>): Work<Ending> {
  try {
    return withOutput(execution, yield* askForResult(execution));
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

function* askForResult(execution: Execution<StepOf<'placeholder'>>): Work<Ending> {
  const { inputs = {}, fields = {} } = execution.step;
  const args = fillNamed(execution, inputs);
  const example = exampleOf(Object.keys(fields).length > 0 ? { type: 'object', fields } : { type: 'text' });
  const answer = yield* withRetries(execution, (attempt) =>
    execution.ask({ kind: 'placeholder', ...execution.run.takeSlot(execution.id), inputs: args, example, ...attempt }),
  );
  if ('error' in answer) return { ...failedWith(answer), args };
  const fault = resultMisfit(fields, answer.result);
  if (!fault) return { result: answer.result, args };
  return { ...failedWith({ error: `The result doesn't fit the declared fields: ${fault}.` }), args };
}
