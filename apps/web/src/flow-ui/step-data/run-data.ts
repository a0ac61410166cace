import type { Json } from '@signalbox/conditions';
import type { StepNode } from '@signalbox/graph';
import type { RunsSeen } from '../runs/latest-run.ts';
import type { Execution, TimedEvent, Trace } from '../runs/trace.ts';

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
  events: TimedEvent[];
}

/** A trace is a new object whenever its run has moved. */
const indexes = new WeakMap<Trace, Map<TimedEvent[], Map<string, Execution[]>>>();

function executionsById({ trace, events }: Level): Map<string, Execution[]> {
  const ofRun = indexes.get(trace) ?? new Map();
  indexes.set(trace, ofRun);
  if (ofRun.has(events)) return ofRun.get(events);
  const byId = new Map<string, Execution[]>();
  for (const { event } of events) {
    const execution = event.type === 'step-started' && trace.executions.get(event.execution);
    if (execution && !byId.get(execution.step)?.push(execution)) byId.set(execution.step, [execution]);
  }
  ofRun.set(events, byId);
  return byId;
}

/** Where the step's own level is, if the run got there. */
export function levelOf(data: RunData, { parent }: StepNode): Level | undefined {
  if (!parent) return data.trace && { trace: data.trace, prefix: '', events: data.trace.items.outermost.own };
  const { trace, execution } = latestOf(data, parent) ?? {};
  const item = execution && trace?.items.logOf(execution.number, data.items.get(parent.step.id) ?? 0);
  return trace && item && item.place?.list === execution.number
    ? { trace, prefix: item.prefix, events: item.own }
    : undefined;
}

/** By step, why those at a level that never ran there were skipped. */
export function skippedAt(level: Level | undefined): Map<string, string> {
  const skips = level?.events.flatMap(({ event }): [string, string][] =>
    event.type === 'step-skipped' && !executionsById(level).has(event.step)
      ? [[event.step.slice(level.prefix.length), event.reason]]
      : [],
  );
  return new Map(skips);
}

/** Each time that the step ran in the run, for the chosen item. */
export function visitsOf(data: RunData, node: StepNode): Execution[] {
  const level = levelOf(data, node);
  return (level && executionsById(level).get(level.prefix + node.step.id)) ?? [];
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
