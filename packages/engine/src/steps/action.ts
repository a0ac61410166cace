import { Failure, isObject } from '@signalbox/conditions';
import { resultMisfit, type StepOf } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { withRetries } from '../machine/retry.ts';
import { Filler } from '../templates/fill.ts';
import { fillToolArgs } from '../templates/tool-args.ts';
import { type Ending, failedAtLimit, failedWith, withOutput } from './behaviour.ts';
import { withReplyHeaders } from './reply-headers.ts';

export function* runAction(execution: Execution<StepOf<'action'>>): Work<Ending> {
  try {
    return withOutput(execution, yield* callTool(execution));
  } catch (thrown) {
    return withOutput(execution, failedAtLimit(thrown));
  }
}

function* callTool(execution: Execution<StepOf<'action'>>): Work<Ending> {
  const { tool, args: written = {} } = execution.step;
  if (!tool) return failedWith({ error: `"${execution.name}" has no tool. Choose one in the step's panel.` });
  const filler = new Filler(execution);
  const args = fillToolArgs(tool, filler, withReplyHeaders(execution.frame.compiled.flow, execution.step, written));
  if (filler.missing.length > 0) {
    const advice = `To send a blank there, ${filler.missing[0]?.path ? 'end the placeholder with "?"' : "write coalesce(…, '')"}.`;
    return failedWith({ error: `No value for ${filler.missingNames()}, so ${tool} was not called. ${advice}` });
  }
  if (args instanceof Failure) return { result: args };
  const answer = yield* withRetries(execution, (attempt) => {
    const { key, turn } = execution.run.takeSlot(execution.id);
    return execution.ask({ kind: 'tool', key, turn, tool, args, ...attempt });
  });
  if ('error' in answer) return { ...failedWith(answer), args };
  if (isObject(args.paging) && isObject(answer.result) && answer.result.more === true) {
    execution.note('It stopped at its limit of pages, before the end of the list.');
  }
  const fault = resultMisfit(execution.step.fields, answer.result);
  if (!fault) return { result: answer.result, args };
  return {
    ...failedWith({ error: `${tool} was called, but its answer doesn't fit the declared fields: ${fault}.` }),
    args,
  };
}
