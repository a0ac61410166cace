import type { Json } from '@signalbox/conditions';
import { conditionsOf } from '@signalbox/graph';
import { decideOwn } from '../leaving/decide.ts';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { type Ending, withOutput } from './behaviour.ts';

/** Gives the pin and does no work. A step that runs only under a condition of its own still decides that. */
export function* runPinned(execution: Execution): Work<Ending> {
  for (const { condition } of conditionsOf(execution.step)) {
    if (condition && (yield* decideOwn(execution, condition)).verdict !== 'true') return {};
  }
  return withOutput(execution, { result: execution.run.standIns.pinned?.[execution.step.id] as Json, pinned: true });
}
