import type { Edit } from '@signalbox/graph';
import { AXES, cardAt, grown, overlaps, PITCH } from '../../flow-ui/layout/box.ts';
import type { Positions } from '../../flow-ui/layout/positions.ts';
import { after, type Change, moveTo, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';

/** Moves steps and notes. In an unwired flow, moving a step past another changes the order that they run in. */
export function move(placed: PlacedFlow, moved: Positions): Change {
  const edits = [...moved].map(([id, position]) => moveTo(id, position));
  const order = placed.shape.unwired
    ? reorderByPosition(after(placed, edits), [...moved.keys()], placed.positions)
    : [];
  return { name: order.length > 0 ? 'Reorder steps' : 'Move', edits: [...edits, ...order] };
}

/**
 * Puts steps where they stand in an unwired flow's order. The rest keep their order and, like the rows of a list,
 * take up the `slots` that there were, or else give way.
 */
export function reorderByPosition(
  { flow, shape, positions, direction }: PlacedFlow,
  ids: string[],
  slots?: Positions,
): Edit[] {
  if (!shape.unwired) return [];
  const [along] = AXES[direction];
  const depthOf = (id: string): number => positions.get(id)?.[along] ?? 0;
  const before = flow.steps.map(({ id }) => id);
  const moved = new Set(ids);
  const waiting = before.filter((id) => moved.has(id)).sort((a, b) => depthOf(a) - depthOf(b));
  const order: string[] = [];
  const rank = new Map(before.map((id, at) => [id, at]));
  const isAhead = (a: string, b: string): boolean =>
    (depthOf(a) - depthOf(b) || (rank.get(a) ?? 0) - (rank.get(b) ?? 0)) < 0;
  for (const id of before.filter((it) => !moved.has(it))) {
    while (waiting[0] !== undefined && isAhead(waiting[0], id)) order.push(...waiting.splice(0, 1));
    order.push(id);
  }
  order.push(...waiting);
  if (order.every((id, at) => id === before[at])) return [];

  const reorders = order
    .flatMap((id, at): Edit[] => (moved.has(id) ? [{ type: 'reorder', id, before: order[at + 1] }] : []))
    .reverse();
  if (slots)
    return [...reorders, ...order.flatMap((id, at) => moveTo(id, slots.get(before[at] ?? id) ?? { x: 0, y: 0 }))];
  const gaveWay: Edit[] = [];
  let last = positions.get(order[0] ?? '');
  for (const id of order.slice(1)) {
    let position = positions.get(id);
    if (last && position && (position[along] < last[along] || overlaps(grown(cardAt(last), 32), cardAt(position)))) {
      position = { ...position, [along]: last[along] + PITCH[direction].onward };
      gaveWay.push(moveTo(id, position));
    }
    last = position;
  }
  return [...reorders, ...gaveWay];
}
