import type { JsonObject } from '@signalbox/conditions';
import { refuseDeepValue, ValueBudget } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';
import { Filler } from './fill.ts';

/** Fills in templates by name. One that lacks a placeholder's value is left out, with a note. */
export function fillNamed(execution: Execution, templates: JsonObject): JsonObject {
  const budget = new ValueBudget();
  const entries = Object.entries(templates).flatMap(([name, template]) => {
    const filler = new Filler(execution, budget);
    const value = filler.data(template);
    if (filler.missing.length === 0) return [[name, value] as const];
    execution.note(`No value for ${filler.missingNames()}, so ${name} was left out.`);
    return [];
  });
  const filled = Object.fromEntries(entries);
  refuseDeepValue(filled);
  return filled;
}
