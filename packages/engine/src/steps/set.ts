import type { JsonObject } from '@signalbox/conditions';
import type { StepOf } from '@signalbox/graph';
import type { Execution } from '../machine/execution.ts';
import { Filler } from '../templates/fill.ts';
import type { Ending } from './behaviour.ts';

/**
 * All values are filled in before any is written, so their order doesn't matter. One that lacks a placeholder's value
 * clears its key, so that no blank, and no value of an earlier round, passes for it.
 */
export function runSet(execution: Execution<StepOf<'set'>>): Ending {
  const values = Object.entries(execution.step.values ?? {}).map(([key, template]) => {
    const filler = new Filler(execution);
    const value = filler.data(template);
    if (filler.missing.length === 0) return [key, value] as const;
    execution.note(`No value for ${filler.missingNames()}, so ${key} was cleared.`);
    return [key, undefined] as const;
  });
  for (const [key, value] of values) execution.write(key, value);
  const result = Object.fromEntries(values.filter(([, value]) => value !== undefined)) as JsonObject;
  return { result };
}
