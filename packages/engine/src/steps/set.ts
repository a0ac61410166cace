import type { StepOf } from '@signalbox/graph';
import type { Execution } from '../machine/execution.ts';
import { Filler } from '../templates/fill.ts';
import type { Ending } from './behaviour.ts';

/** All values are filled in before any is written, so their order doesn't matter. */
export function runSet(execution: Execution<StepOf<'set'>>): Ending {
  const filler = new Filler(execution);
  const result = filler.object(execution.step.values ?? {});
  filler.noteMissing();
  for (const key of Object.keys(result)) execution.write(key, result[key]);
  return { result };
}
