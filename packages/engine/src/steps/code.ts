import { resultMisfit, type StepOf } from '@signalbox/graph';
import { sizeOf, ValueBudget } from '../limits.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { fillNamed } from '../templates/fill-named.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';

export function* runCode(execution: Execution<StepOf<'code'>>): Work<Ending> {
  try {
    return withOutput(execution, yield* callCode(execution));
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

function* callCode(execution: Execution<StepOf<'code'>>): Work<Ending> {
  const { code, fields, timeoutSeconds } = execution.step;
  if (!code?.trim()) return failedWith({ error: `"${execution.name}" has no code. Write it in the step's panel.` });
  const args = fillNamed(execution, execution.step.inputs ?? {});
  const answer = yield* execution.ask({
    kind: 'code',
    ...execution.run.takeSlot(execution.id),
    code,
    inputs: args,
    now: execution.now,
    ...(timeoutSeconds && { timeoutSeconds }),
  });
  for (const line of answer.logs ?? []) execution.note(line);
  if ('error' in answer) return { ...failedWith(answer), args };
  new ValueBudget().spend(sizeOf(answer.result));
  const fault = resultMisfit(fields, answer.result);
  if (!fault) return { result: answer.result, args };
  return { ...failedWith({ error: `The code's result doesn't fit the declared fields: ${fault}.` }), args };
}
