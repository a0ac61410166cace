import type { Condition } from '@signalbox/conditions';
import { applyEdits, type Flow, type Step } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { lintFlow } from '../lint-flow.ts';
import type { Problem, RuleName } from '../problem.ts';

export { sketch };

/** `a`, then `b` on a condition. */
export function checking(when: string | Condition, a: Partial<Step> = {}, rest: Partial<Flow> = {}): Flow {
  return sketch({ a, b: {} }, { 'a>b': typeof when === 'string' ? when : { when } }, rest);
}

export function found(rule: RuleName, flow: Flow): Problem[] {
  return lintFlow(flow).filter((problem) => problem.rule === rule);
}

/** The flow after one of the fixes of a rule's first problem. */
export function fixed(rule: RuleName, flow: Flow, choice = 0): Flow {
  const fix = found(rule, flow)[0]?.fixes?.[choice];
  if (!fix) throw new Error(`${rule} offers no fix ${choice}`);
  return applyEdits(flow, fix.edits);
}
