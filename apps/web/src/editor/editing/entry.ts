import { type Edit, handsOff, isTrigger, type StepNode, startAt } from '@signalbox/graph';
import type { Change, PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { connectPlainly } from './connect.ts';

/** Makes a step the first to run. A sub-agent has `makeEntry` for that. */
export function startHere({ shape }: PlacedFlow, id: string): Change | undefined {
  const node = shape.node(id);
  const edits = node && !handsOff(node.step) ? startAt(shape, node) : [];
  return edits.length > 0 ? { name: 'Start here', edits } : undefined;
}

/** Makes a sub-agent the one that its team's work comes to first. */
export function makeEntry(placed: PlacedFlow, id: string): Change | undefined {
  const { flow, shape } = placed;
  const node = shape.node(id);
  const [start] = shape.starts;
  if (!node || !handsOff(node.step) || !start) return undefined;
  const team = teamOf(placed, node);
  const waysIn = [...team].flatMap(({ incoming }) =>
    incoming.filter(({ kind, loopsBack }) => kind === 'connection' && !loopsBack),
  );
  const edits = waysIn.flatMap(({ connection }): Edit[] =>
    connection ? [{ type: 'change', id: connection.id, place: ['to'], value: id }] : [],
  );
  if (isTrigger(start.step)) {
    if (edits.length === 0) edits.push(...connectPlainly(placed, [{ from: start.step.id, to: id }]));
  } else if (team.has(start) || edits.length === 0) edits.push({ type: 'reorder', id, before: flow.steps[0]?.id });
  return { name: 'Change the entry', edits };
}

/** The sub-agents that connections join to this one, whatever they allow so far. */
function teamOf({ flow, shape }: PlacedFlow, member: StepNode): Set<StepNode> {
  const team = new Set([member]);
  const neighbours = new Map<string, string[]>();
  for (const { from, to } of flow.connections ?? []) {
    neighbours.set(from, [...(neighbours.get(from) ?? []), to]).set(to, [...(neighbours.get(to) ?? []), from]);
  }
  for (const { step } of team) {
    for (const id of neighbours.get(step.id) ?? []) {
      const other = shape.node(id);
      if (other && handsOff(other.step)) team.add(other);
    }
  }
  return team;
}
