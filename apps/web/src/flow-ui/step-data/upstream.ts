import type { EventOf } from '@signalbox/engine';
import type { FlowShape, StepNode } from '@signalbox/graph';
import type { Execution } from '../runs/trace.ts';
import type { Level } from './run-data.ts';

/**
 * The executions at its own level whose writes the reader saw, in starting order, with the sub-tasks of each.
 * It walks the log back from the reader. Each loop-back that was taken on the way here opens the round before it.
 */
export function executionsUpstream(
  { trace, prefix, events }: Level,
  shape: FlowShape,
  node: StepNode,
  reader: Execution,
  withOwn: boolean,
): Execution[] {
  const seen = new Set(withOwn ? [reader.number] : []);
  const upstream = new Set<StepNode>();
  const nodeOf = (id: string): StepNode | undefined =>
    id.startsWith(prefix) ? shape.node(id.slice(prefix.length)) : undefined;
  const open = (nodes: StepNode[]): void => {
    for (const each of nodes) {
      if (upstream.has(each)) continue;
      upstream.add(each);
      for (const link of each.incoming) if (!link.loopsBack) nodes.push(link.from);
    }
  };
  const entered = new Set([reader.step]);
  const followBack = ({ to, by, connection }: EventOf<'moved'>): void => {
    const loopBacks = nodeOf(to)?.incoming.filter((link) => link.loopsBack && link.kind !== 'delegate') ?? [];
    const taken = loopBacks.find(
      (link) => link.kind === by && link.connection?.id === connection?.slice(prefix.length),
    );
    // Going back with no condition leaves behind what the later step wrote.
    if (taken) open([taken.to, ...loopBacks.filter((link) => link.kind !== 'goBack').map((link) => link.from)]);
  };
  open(node.incoming.filter((link) => !link.loopsBack).map((link) => link.from));
  const start = events.findLastIndex(({ event }) => event === reader.started);
  for (const { event } of events.slice(0, start).reverse()) {
    if (event.type === 'moved' && entered.has(event.to)) followBack(event);
    if (event.type !== 'step-started' || event.task !== undefined) continue;
    const writer = nodeOf(event.step);
    // A loop may have gone on to later rounds while a branch that left it was at work.
    if (!writer || !upstream.has(writer) || (event.round ?? 0) > (reader.started.round ?? 0)) continue;
    seen.add(event.execution);
    entered.add(event.step);
  }
  return events.flatMap(({ event }) => {
    if (event.type !== 'step-started') return [];
    const { execution: number, task, caller = 0 } = event;
    // The answer to a sub-task is seen wherever its caller's is.
    if (task !== undefined && seen.has(caller)) seen.add(number);
    return (seen.has(number) && trace.executions.get(number)) || [];
  });
}
