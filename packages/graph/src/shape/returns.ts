import type { Connection } from '../document/flow.ts';
import { converses, definitionOf, speaks } from '../steps/facts.ts';
import { isBackward, isCorrection, isForward, type Link, type StepNode, stepsSincePrompt, targetsOf } from './links.ts';
import type { FlowShape } from './shape.ts';

/** The steps that a connection's backward path may return to: for a correction, the nearest prompt on each way here. */
export function returnsOf(shape: FlowShape, connection: Connection): StepNode[] {
  return backwardLinksOf(shape, connection).map((link) => link.to);
}

/** The steps that act on the world, and run again on the way from where the backward path returns to. */
export function actionsRepeatedBy(shape: FlowShape, connection: Connection): StepNode[] {
  const links = backwardLinksOf(shape, connection);
  const source = shape.node(connection.from);
  if (!source || !links.some(isCorrection)) return [];
  const between = stepsSincePrompt(source);
  const firsts = links.flatMap(({ to }) =>
    converses(to.step) ? targetsOf(to, (link) => isForward(link) && between.has(link.to)) : to,
  );
  const again = new Set(firsts);
  for (const node of again) {
    const leadsOn = !speaks(node.step) || (between.has(node) && !converses(node.step));
    if (leadsOn) for (const next of targetsOf(node, isForward)) again.add(next);
  }
  return [...again].filter(({ step }) => definitionOf(step).acts).sort((a, b) => a.rank - b.rank);
}

function backwardLinksOf(shape: FlowShape, { id, to }: Connection): Link[] {
  return shape.node(to)?.outgoing.filter((link) => isBackward(link) && link.connection?.id === id) ?? [];
}
