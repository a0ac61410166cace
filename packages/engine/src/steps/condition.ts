import type { StepOf } from '@signalbox/graph';
import { decideOwn } from '../leaving/decide.ts';
import { failsClosedAt } from '../leaving/fail-closed.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import type { Ending } from './behaviour.ts';

export function* runCondition(execution: Execution<StepOf<'condition'>>): Work<Ending> {
  const decision = yield* decideOwn(execution, execution.step.when);
  if (failsClosedAt(execution, decision)) return { stops: true };
  return { exit: decision.verdict === 'true' ? 'yes' : 'no' };
}
