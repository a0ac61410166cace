import type { JsonObject } from '@signalbox/conditions';
import { refuseDeepValue, ValueBudget } from '../limits.ts';
import { Filler, type FillScope } from './fill.ts';

/** Fills in templates by name. One that lacks a placeholder's value is left out, with a note. */
export function fillNamed(scope: FillScope, templates: JsonObject): JsonObject {
  const budget = new ValueBudget();
  const entries = Object.entries(templates).flatMap(([name, template]) => {
    const filler = new Filler(scope, budget);
    const value = filler.data(template);
    if (filler.missing.length === 0) return [[name, value] as const];
    scope.note(`No value for ${filler.missingNames()}, so ${name} was left out.`);
    return [];
  });
  const filled = Object.fromEntries(entries);
  refuseDeepValue(filled);
  return filled;
}
