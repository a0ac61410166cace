import { placeholdersOf } from '@signalbox/conditions';
import { definitionOf, endOfWait, type Step } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const badWait: LintRule = {
  name: 'bad-wait',
  inFlow: ({ flow }) =>
    flow.steps.flatMap((step) => {
      const fault = waitFaultOf(step);
      if (!fault || definitionOf(step).lacks?.(step)) return [];
      const place = [definitionOf(step).pause?.(step).until ? 'until' : 'seconds'];
      return { at: step.id, place, message: `${named(step)} will fail without waiting. ${fault}` };
    }),
};

/** What is wrong with a Wait whatever its templates give, and whenever it runs. */
export function waitFaultOf(step: Step): string | undefined {
  const pause = definitionOf(step).pause?.(step);
  if (!pause) return undefined;
  const seconds = isTemplate(pause.seconds) ? 0 : pause.seconds;
  const until = isTemplate(pause.until) ? '2000-01-01' : pause.until;
  // However far off a time is, some day it is within a year.
  const end = endOfWait({ seconds, until }, until ? Number.POSITIVE_INFINITY : 0);
  return 'fault' in end ? end.fault : undefined;
}

export function isTemplate(value: number | string | undefined): boolean {
  return typeof value === 'string' && placeholdersOf(value).length > 0;
}
