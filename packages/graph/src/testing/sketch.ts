import type { Connection, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { definitionOf } from '../steps/facts.ts';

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
