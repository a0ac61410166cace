import { Failure, isObject, type Json, type Scope, scratchpadOf, textOf, type Value } from '@signalbox/conditions';
import type { EventOf } from '@signalbox/engine';
import { converses, type FlowShape, type ReadPoint, type StepNode } from '@signalbox/graph';
import type { Execution, Trace } from '../runs/trace.ts';

/** What a condition at that place met in the run. There is nothing where the run didn't get that far. */
export function scopeAt(trace: Trace, shape: FlowShape, readPoint: ReadPoint): Scope | undefined {
  const reader = trace.latest.get(readPoint.node.step.id);
  if (!reader) return undefined;
  const leaving = readPoint.moment === 'leaving';
  const seen = executionsUpstream(trace, shape, readPoint.node, reader);
  if (leaving || converses(readPoint.node.step)) seen.add(reader.number);
  const values = new Map<string, { value: Value | undefined; order: number }>();
  for (const execution of trace.executions.values()) {
    // The answer to a sub-task is seen wherever its caller's is.
    if (seen.has(execution.started.caller ?? 0)) seen.add(execution.number);
    if (!seen.has(execution.number)) continue;
    for (const { key, value, order, nested } of execution.writes) {
      if (!nested && order >= (values.get(key)?.order ?? order))
        values.set(key, { value: asValue(value, execution), order });
    }
  }
  const entries = [...values].flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value] as const]));
  return {
    input: trace.start?.input,
    previous: leaving ? asValue(reader.finished?.result, reader) : reader.started.previous,
    stm: scratchpadOf(Object.fromEntries(entries)),
  };
}

/** Walks the log back from the reader. Each loop-back that was taken on the way here opens the round before it. */
function executionsUpstream(trace: Trace, shape: FlowShape, node: StepNode, reader: Execution): Set<number> {
  const seen = new Set<number>();
  const upstream = new Set<StepNode>();
  const open = (nodes: StepNode[]): void => {
    for (const each of nodes) {
      if (upstream.has(each)) continue;
      upstream.add(each);
      for (const link of each.incoming) if (!link.loopsBack) nodes.push(link.from);
    }
  };
  const entered = new Set([node.step.id]);
  const followBack = ({ to, by, connection }: EventOf<'moved'>): void => {
    const loopBacks = shape.node(to)?.incoming.filter((link) => link.loopsBack && link.kind !== 'delegate') ?? [];
    const taken = loopBacks.find((link) => link.kind === by && link.connection?.id === connection);
    // Going back with no condition leaves behind what the later step wrote.
    if (taken) open([taken.to, ...loopBacks.filter((link) => link.kind !== 'goBack').map((link) => link.from)]);
  };
  open(node.incoming.filter((link) => !link.loopsBack).map((link) => link.from));
  const start = trace.events.findLastIndex(({ event }) => event === reader.started);
  for (const { event } of trace.events.slice(0, start).reverse()) {
    if (event.type === 'moved' && entered.has(event.to)) followBack(event);
    if (event.type !== 'step-started' || event.caller !== undefined) continue;
    const writer = shape.node(event.step);
    // A loop may have gone on to later rounds while a branch that left it was at work.
    if (!writer || !upstream.has(writer) || (event.round ?? 0) > (reader.started.round ?? 0)) continue;
    seen.add(event.execution);
    entered.add(event.step);
  }
  return seen;
}

/** Events hold a failure as plain JSON, and it must not pass for an answer here either. */
function asValue(value: Json | undefined, { status }: Execution): Value | undefined {
  if (status !== 'failed' || !isObject(value) || !('error' in value)) return value;
  return new Failure(textOf(value.error), value.errorStatus as number | undefined, value.errorBody);
}
