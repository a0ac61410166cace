import { canMoveToBody, outermostOf, type StepNode } from '@signalbox/graph';
import { AXES, type Box, boundsOf, endOf, type Size, stepFrom } from '../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../flow-ui/layout/box-index.ts';
import { boxesOfSteps, FRAME, isCollapsed, stepsIn } from '../../flow-ui/layout/frames.ts';
import { freeSpot } from '../../flow-ui/layout/positions.ts';
import type { Change, PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { moveAcross } from './move.ts';

/** Of these steps the outermost, if they stand side by side: only then is it plain what they would leave. */
export function siblingsAmong({ shape }: PlacedFlow, ids: string[]): StepNode[] {
  const nodes = outermostOf(shape, ids);
  return nodes.every(({ parent }) => parent === nodes[0]?.parent) ? nodes : [];
}

export function canMoveInto(nodes: StepNode[], each: StepNode | undefined): boolean {
  if (!each || isCollapsed(each) || nodes.length === 0) return false;
  return nodes.every((node) => node.parent !== each && canMoveToBody(node, each));
}

/** After the last step in a For each, or at the top of an empty one. */
export function placeAtEnd({ boxes, direction }: PlacedFlow, each: StepNode, size: Size): Box {
  const [along] = AXES[direction];
  const body = boxesOfSteps(each.body?.nodes ?? [], boxes);
  const last = body.sort((a, b) => endOf(b, along) - endOf(a, along))[0];
  if (last) return stepFrom(last, direction, 1, 0, size);
  const frame = boxes.get(each.step.id) as Box;
  return { ...stepFrom(frame, 'down', 0, 0, size), y: frame.y + FRAME.header + FRAME.margin };
}

/** Moves steps to the end of a For each's body, with no pointer. */
export function moveIn(placed: PlacedFlow, nodes: StepNode[], each: StepNode): Change {
  return moveTogether(placed, nodes, each, (size) => placeAtEnd(placed, each, size));
}

/** Moves steps out of their For each, to just after it. */
export function moveOut(placed: PlacedFlow, nodes: StepNode[]): Change | undefined {
  const { shape, boxes, direction } = placed;
  const left = nodes[0]?.parent;
  if (!left) return undefined;
  const taken = new BoxIndex(boxesOfSteps(stepsIn(shape, left.parent), boxes));
  const next = (size: Size): Box => stepFrom(boxes.get(left.step.id) as Box, direction, 1, 0, size);
  const isUnwired = (left.parent?.body ?? shape).unwired;
  return moveTogether(placed, nodes, left.parent, (size) =>
    isUnwired ? next(size) : freeSpot(next(size), direction, taken),
  );
}

function moveTogether(
  placed: PlacedFlow,
  nodes: StepNode[],
  each: StepNode | undefined,
  placeFor: (size: Size) => Box,
): Change {
  const from = boundsOf(boxesOfSteps(nodes, placed.boxes));
  const to = placeFor(from);
  const moved = nodes.map(({ step: { id } }): [string, Box] => {
    const box = placed.boxes.get(id) as Box;
    return [id, { ...box, x: box.x + to.x - from.x, y: box.y + to.y - from.y }];
  });
  return moveAcross(placed, new Map(moved), each);
}
