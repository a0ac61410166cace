import { Failure, isObject, type Json, textOf, type Value } from '@signalbox/conditions';
import { converses, type FlowShape, outputKey, type ReadPoint, type StepNode } from '@signalbox/graph';
import type { Execution } from '../runs/trace.ts';
import { levelOf, type RunData, skippedAt, visitOf } from './run-data.ts';
import { executionsUpstream } from './upstream.ts';

export type Origin = 'run' | 'alone' | 'pin';

/** What one step left behind. */
export interface Work {
  node: StepNode;
  origin: Origin;
  result: Value | undefined;
  /** Of two writes to a key, the higher `order` stands. */
  writes: { key: string; value: Value | undefined; order: number }[];
}

/** Events hold a failure as plain JSON, and it must not pass for an answer here either. */
function asValue(value: Json | undefined, { status }: Execution): Value | undefined {
  if (status !== 'failed' || !isObject(value) || !('error' in value)) return value;
  return new Failure(textOf(value.error), value.errorStatus as number | undefined, value.errorBody);
}

function workIn(node: StepNode, execution: Execution, origin: Origin): Work {
  const writes = execution.writes.map(({ key, value, order }) => ({ key, order, value: asValue(value, execution) }));
  return { node, origin, writes, result: asValue(execution.finished?.result, execution) };
}

/** The step's pin, or what it gave when it ran alone. */
function standInFor({ pinned, alone }: RunData, node: StepNode, order: number): Work | undefined {
  const result = pinned.get(node.step.id);
  if (result !== undefined)
    return { node, origin: 'pin', result, writes: [{ key: outputKey(node.step), value: result, order }] };
  const execution = alone.get(node.step.id)?.executions.get(1);
  const work = execution?.finished && workIn(node, execution, 'alone');
  return work && { ...work, writes: work.writes.map((write) => ({ ...write, order })) };
}

/**
 * The work that is seen from a point, at its own level, earliest first. Where the run never got there, it is the latest
 * of each step that leads to it.
 */
export function workBefore(data: RunData, shape: FlowShape, { node, moment }: ReadPoint): Work[] {
  const level = levelOf(data, node);
  const reader = visitOf(data, node);
  const withOwn = moment === 'leaving' || converses(node.step);
  const earlier = shape.earlierThan(node);
  const leading = (node.parent?.body?.nodes ?? shape.top)
    .filter((other) => (other === node ? withOwn : earlier.has(other.index)))
    .sort((a, b) => a.rank - b.rank);
  const executions =
    level && reader
      ? executionsUpstream(level, shape, node, reader, withOwn)
      : leading.flatMap((other) => visitOf(data, other) ?? []);
  const done = executions.flatMap((execution) => {
    const writer = shape.node(execution.step.slice(level?.prefix.length));
    if (!writer) return [];
    const order = execution.writes[0]?.order ?? writer.rank;
    return standInFor(data, writer, order) ?? workIn(writer, execution, 'run');
  });
  const ran = new Set(done.map((work) => work.node));
  // A pin is no reason to take a branch that the run passed by.
  const skipped = skippedAt(reader && level);
  const isPassedBy = ({ step }: StepNode): boolean => skipped.has(step.id) && !data.alone.has(step.id);
  const round = (reader?.started.round ?? 0) * shape.nodes.length;
  const added = leading.flatMap((other) =>
    ran.has(other) || isPassedBy(other) ? [] : (standInFor(data, other, round + other.rank) ?? []),
  );
  return added.length > 0 ? [...done, ...added].sort((a, b) => a.node.rank - b.node.rank) : done;
}
