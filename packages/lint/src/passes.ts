import { type Connection, type Flow, type FlowShape, pairwise, type Step } from '@signalbox/graph';
import type { Problem } from './problem.ts';

/** One linting of a flow. */
export interface Pass {
  flow: Flow;
  shape: FlowShape;
  problems: Problem[];
}

/**
 * The steps and connections whose conditions and templates may have a problem. Those that had none have none still,
 * for as long as they and all that they can read are unchanged.
 */
export function ownersToLint(earlier: Pass | undefined, flow: Flow, shape: FlowShape): (Step | Connection)[] {
  if (!earlier || !offersTheSameValues(earlier, flow, shape)) return ownersIn(flow);
  const before = ownersIn(earlier.flow);
  const troubled = new Set(earlier.problems.map(({ at }) => at));
  return ownersIn(flow).filter((owner, place) => owner !== before[place] || troubled.has(owner.id));
}

export function ownersIn({ steps, connections = [] }: Flow): (Step | Connection)[] {
  return [...steps, ...connections];
}

function offersTheSameValues(
  earlier: Pass,
  { inputs, agents, steps, connections = [] }: Flow,
  shape: FlowShape,
): boolean {
  return (
    inputs === earlier.flow.inputs &&
    agents === earlier.flow.agents &&
    pairwise(steps, earlier.flow.steps, writeTheSame) &&
    shape.isWiredLike(earlier.shape) &&
    // What a For each collects depends on whether an item can end early.
    pairwise(
      connections,
      earlier.flow.connections ?? [],
      (one, other) => isAlwaysTaken(one) === isAlwaysTaken(other) || !shape.node(one.from)?.parent,
    )
  );
}

function isAlwaysTaken({ when, exit, maxRepeats }: Connection): boolean {
  return !when && !exit && maxRepeats === undefined;
}

const NO_BEARING_ON_VALUES = new Set(['name', 'when', 'position', 'frame']);

function writeTheSame(one: Step, other: Step): boolean {
  const isAlike = (field: string): boolean =>
    NO_BEARING_ON_VALUES.has(field) || Reflect.get(one, field) === Reflect.get(other, field);
  return one === other || Object.keys({ ...one, ...other }).every(isAlike);
}
