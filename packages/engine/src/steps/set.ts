import type { JsonObject } from '@signalbox/conditions';
import type { StepOf } from '@signalbox/graph';
import { refuseDeepValue, ValueBudget } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';
import { Filler } from '../templates/fill.ts';
import { type Ending, failedAtLimit } from './behaviour.ts';

export function runSet(execution: Execution<StepOf<'set'>>): Ending {
  try {
    return setValues(execution);
  } catch (thrown) {
    const ending = failedAtLimit(thrown);
    for (const key of Object.keys(execution.step.values ?? {})) execution.write(key, undefined);
    return ending;
  }
}

/**
 * All values are filled in before any is written, so their order doesn't matter. One that lacks a placeholder's value
 * clears its key, so that no blank, and no value of an earlier round, passes for it.
 */
function setValues(execution: Execution<StepOf<'set'>>): Ending {
  // Together they are one value, the step's result.
  const budget = new ValueBudget();
  const values = Object.entries(execution.step.values ?? {}).map(([key, template]) => {
    const filler = new Filler(execution, budget);
    const value = filler.data(template);
    if (filler.missing.length === 0) return [key, value] as const;
    execution.note(`No value for ${filler.missingNames()}, so ${key} was cleared.`);
    return [key, undefined] as const;
  });
  const result = Object.fromEntries(values.filter(([, value]) => value !== undefined)) as JsonObject;
  refuseDeepValue(result);
  for (const [key, value] of values) execution.write(key, value);
  return { result };
}
