import type { Json } from '@signalbox/conditions';
import { ItemTable } from '@signalbox/engine';
import { itemPrefix, type StepNode } from '@signalbox/graph';
import type { RunsSeen } from '../runs/latest-run.ts';
import { type Execution, engineEventsOf, type Trace } from '../runs/trace.ts';

/** A run, and all that lies over it while a flow is built. */
export interface RunData extends Pick<RunsSeen, 'alone' | 'items' | 'visits'> {
  trace?: Trace;
  /** By step. */
  pinned: ReadonlyMap<string, Json>;
}

/** The steps at the top of a flow, or those of one item, in a run. */
export interface Level {
  trace: Trace;
  /** Goes before their ids. */
  prefix: string;
}

function remembered<Made>(make: (trace: Trace) => Made): (trace: Trace) => Made {
  const memory = new WeakMap<Trace, Made>();
  return (trace) => {
    if (!memory.has(trace)) memory.set(trace, make(trace));
    return memory.get(trace) as Made;
  };
}

const executionsById = remembered((trace) => {
  const byId = new Map<string, Execution[]>();
  for (const execution of trace.executions.values()) {
    if (!byId.get(execution.step)?.push(execution)) byId.set(execution.step, [execution]);
  }
  return byId;
});

export const itemTableOf = remembered((trace) => new ItemTable(engineEventsOf(trace)));

/** Where the step's own level is, if the run got there. */
export function levelOf(data: RunData, { parent }: Pick<StepNode, 'parent'>): Level | undefined {
  if (!parent) return data.trace && { trace: data.trace, prefix: '' };
  const each = latestOf(data, parent);
  return each && { trace: each.trace, prefix: itemPrefix(each.execution.step, data.items.get(parent.step.id) ?? 0) };
}

/** Each time that the step ran in the run, for the chosen item. */
export function visitsOf(data: RunData, node: StepNode): Execution[] {
  const level = levelOf(data, node);
  return (level && executionsById(level.trace).get(level.prefix + node.step.id)) ?? [];
}

/** The chosen one of those, or else the last. */
export function visitOf(data: RunData, node: StepNode): Execution | undefined {
  const visits = visitsOf(data, node);
  return visits[data.visits.get(node.step.id) ?? -1] ?? visits.at(-1);
}

/** The step's run alone, or else that visit. */
export function latestOf(data: RunData, node: StepNode): { trace: Trace; execution: Execution } | undefined {
  const alone = data.alone.get(node.step.id);
  const trace = alone ?? levelOf(data, node)?.trace;
  const execution = alone ? alone.executions.get(1) : visitOf(data, node);
  return trace && execution && { trace, execution };
}
