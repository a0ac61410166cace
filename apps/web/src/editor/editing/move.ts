import { type Edit, moveToBody, outermostOf, type StepNode } from '@signalbox/graph';
import {
  AXES,
  type Box,
  type Boxes,
  centreOf,
  endOf,
  GAP,
  grown,
  lengthOf,
  overlaps,
  stepFrom,
} from '../../flow-ui/layout/box.ts';
import { boxesOfSteps, stepsIn } from '../../flow-ui/layout/frames.ts';
import type { Positions } from '../../flow-ui/layout/positions.ts';
import { after, type Change, carryTo, moveTo, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { runsInOrder } from '../../flow-ui/scene/wires.ts';

/** Moves steps and notes. Where steps are unwired, moving one past another changes the order that they run in. */
export function move(placed: PlacedFlow, moved: Positions): Change {
  const edits = carry(placed, moved);
  const nodes = outermostOf(placed.shape, [...moved.keys()]).filter((node) => runsInOrder(placed.shape, node));
  const ids = nodes.map(({ step }) => step.id);
  const order = ids.length > 0 ? reorderByPosition(after(placed, edits), ids, placed.boxes) : [];
  return { name: order.length > 0 ? 'Reorder steps' : 'Move', edits: [...edits, ...order] };
}

/** Moves steps into a For each or, with none, to the top of the flow. Connections across its edge can't come along. */
export function moveAcross(placed: PlacedFlow, moved: Positions, each: StepNode | undefined): Change {
  const ids = outermostOf(placed.shape, [...moved.keys()]).map(({ step }) => step.id);
  const edits = [...carry(placed, moved), ...moveToBody(placed.flow, ids, each?.step.id)];
  const next = after(placed, edits);
  const kept = new Set(next.flow.connections?.map(({ id }) => id));
  const lost = (placed.flow.connections ?? []).filter(
    ({ id, when, exit, back }) => !kept.has(id) && (when || exit || back),
  );
  const goesIn = each !== undefined && placed.shape.node(ids[0] ?? '')?.parent?.parent !== each;
  return {
    name: goesIn ? 'Move into a For each' : 'Move out of a For each',
    edits: [...edits, ...reorderByPosition(next, ids)],
    lost: lost.length,
  };
}

/** A frame takes its body along, so a step in a moved frame goes with that. */
function carry(placed: PlacedFlow, moved: Positions): Edit[] {
  const outermost = new Set(outermostOf(placed.shape, [...moved.keys()]));
  return [...moved].flatMap(([id, position]) => {
    const node = placed.shape.node(id);
    if (!node) return moveTo(id, position);
    return outermost.has(node) ? carryTo(placed, id, position) : [];
  });
}

/**
 * Puts steps where they stand in the order of an unwired flow or body. The rest keep their order and, like the rows of
 * a list, take up the `slots` that there were, or else give way.
 */
export function reorderByPosition(placed: PlacedFlow, ids: string[], slots?: Boxes): Edit[] {
  const { shape } = placed;
  const nodes = ids.flatMap((id) => shape.node(id) ?? []).filter((node) => runsInOrder(shape, node));
  return [...new Set(nodes.map(({ parent }) => parent))].flatMap((each) => {
    const before = stepsIn(shape, each).map(({ step }) => step.id);
    const moved = new Set(ids);
    const order = orderByPosition(placed, before, moved);
    const gaveWay = slots ? [] : carry(placed, givingWay(placed, order, moved));
    if (order.every((id, at) => id === before[at])) return gaveWay;
    const reorders = order
      .flatMap((id, at): Edit[] => (moved.has(id) ? [{ type: 'reorder', id, before: order[at + 1] }] : []))
      .reverse();
    if (!slots) return [...reorders, ...gaveWay];
    return [...reorders, ...carry(placed, inSlots(placed, order, boxesOfSteps(stepsIn(shape, each), slots)))];
  });
}

function orderByPosition({ boxes, direction }: PlacedFlow, before: string[], moved: Set<string>): string[] {
  const [along] = AXES[direction];
  const depthOf = (id: string): number => centreOf(boxes.get(id) as Box)[along];
  const waiting = before.filter((id) => moved.has(id)).sort((a, b) => depthOf(a) - depthOf(b));
  const order: string[] = [];
  const rank = new Map(before.map((id, at) => [id, at]));
  const isAhead = (a: string, b: string): boolean =>
    (depthOf(a) - depthOf(b) || (rank.get(a) ?? 0) - (rank.get(b) ?? 0)) < 0;
  for (const id of before.filter((it) => !moved.has(it))) {
    while (waiting[0] !== undefined && isAhead(waiting[0], id)) order.push(...waiting.splice(0, 1));
    order.push(id);
  }
  return [...order, ...waiting];
}

/** A frame that takes a card's slot moves the later slots along by what it is longer. */
function inSlots({ boxes, direction }: PlacedFlow, order: string[], slots: Box[]): Positions {
  const [along] = AXES[direction];
  let overrun = 0;
  return new Map(
    order.map((id, at) => {
      const [box, slot] = [boxes.get(id) as Box, slots[at] as Box];
      const position = { ...stepFrom(slot, direction, 0, 0, box), [along]: slot[along] + overrun };
      overrun += lengthOf(box, along) - lengthOf(slot, along);
      return [id, position];
    }),
  );
}

function givingWay({ boxes, direction }: PlacedFlow, order: string[], moved: Set<string>): Positions {
  const [along] = AXES[direction];
  const places = new Map<string, Box>();
  let last: Box | undefined;
  const first = order.findIndex((id) => moved.has(id));
  for (const id of order.slice(Math.max(0, first - 1))) {
    let box = boxes.get(id) as Box;
    if (last && (box[along] < last[along] || overlaps(grown(last, 32), box))) {
      box = { ...box, [along]: endOf(last, along) + GAP[direction].onward };
      places.set(id, box);
    }
    last = box;
  }
  return places;
}
