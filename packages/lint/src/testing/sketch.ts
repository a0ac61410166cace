import type { Condition } from '@signalbox/conditions';
import { applyEdits, type Connection, definitionOf, type Flow, type Step } from '@signalbox/graph';
import { lintFlow } from '../lint-flow.ts';
import type { Problem, RuleName } from '../problem.ts';

type Wire = string | Partial<Connection> | null;

/**
 * A flow for a test. `steps` are by id, and are tasks unless they say otherwise.
 * `wires` are by `from>to`, which is also their id; text stands for an expression, and null for always.
 */
export function sketch(
  steps: Record<string, Partial<Step>>,
  wires: Record<string, Wire> = {},
  rest: Partial<Flow> = {},
): Flow {
  return {
    formatVersion: 1,
    name: 'Sketch',
    agents: [{ id: 'clerk', name: 'Clerk' }],
    steps: Object.entries(steps).map(([id, fields]) => {
      const step = { id, type: 'task', ...fields } as Step;
      return definitionOf(step).needsAgent ? ({ agent: 'clerk', ...step } as Step) : step;
    }),
    connections: Object.entries(wires).map(([id, wire]) => {
      const [from = '', to = ''] = id.split('>');
      return { id, from, to, ...(typeof wire === 'string' ? { when: { expression: wire } } : wire) };
    }),
    ...rest,
  };
}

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
