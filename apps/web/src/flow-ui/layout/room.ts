import type { FlowShape, StepNode } from '@signalbox/graph';
import {
  AXES,
  type Axis,
  type Box,
  type Boxes,
  boundsOf,
  type Direction,
  endOf,
  GAP,
  overlaps,
  stepFrom,
} from './box.ts';
import { boxesOfSteps, innermostFirst, isCollapsed, openFrame, shiftSteps, stepsIn } from './frames.ts';

interface Earlier {
  boxes: Boxes;
  direction: Direction;
}

/** The steps' boxes once they have given way to each frame that is larger than it was `earlier`. */
export function roomForFrames(shape: FlowShape, drawn: Boxes, earlier: Earlier): Boxes {
  const boxes = new Map(drawn);
  for (const each of innermostFirst(shape)) {
    const [id, nodes] = [each.step.id, stepsIn(shape, each)];
    const corner = boxes.get(id);
    if (!corner || isCollapsed(each)) continue;
    const frame = openFrame(each, corner, boxesOfSteps(nodes, boxes));
    boxes.set(id, frame);
    // A new frame has grown from the steps that it was put round, or else from a card.
    const wrapped = boxesOfSteps(nodes, earlier.boxes);
    const card = stepFrom(frame, earlier.direction, 0);
    const before = earlier.boxes.get(id) ?? (wrapped.length > 0 ? boundsOf(wrapped) : card);
    if (frame.width <= before.width && frame.height <= before.height) continue;
    const others = stepsIn(shape, each.parent).filter((node) => node !== each);
    giveWay(boxes, others, before, frame, earlier.direction);
  }
  return boxes;
}

/** On each side, all that lay beyond the frame moves off together, so that it keeps its own arrangement. */
function giveWay(boxes: Map<string, Box>, others: StepNode[], before: Box, frame: Box, direction: Direction): void {
  const [along, across] = AXES[direction];
  const boxOf = ({ step }: StepNode): Box => boxes.get(step.id) ?? frame;
  const shift = (nodes: StepNode[], axis: Axis, by: number): void =>
    shiftSteps(boxes, nodes, { x: 0, y: 0, [axis]: by });
  for (const [axis, other, gap] of [
    [along, across, GAP[direction].onward],
    [across, along, GAP[direction].beside],
  ] as const) {
    for (const sign of [1, -1]) {
      const distance = (from: Box, box: Box): number =>
        sign > 0 ? box[axis] - endOf(from, axis) : from[axis] - endOf(box, axis);
      const beyond = others.filter((node) => distance(before, boxOf(node)) >= 0);
      const lacking = beyond
        .map(boxOf)
        .filter((box) => box[other] < endOf(frame, other) && frame[other] < endOf(box, other))
        .reduce((most, box) => Math.max(most, Math.min(gap, distance(before, box)) - distance(frame, box)), 0);
      if (lacking > 0) shift(beyond, axis, sign * lacking);
    }
  }
  // What stood among the wrapped steps would seem to be one of them.
  const covered = others.filter((node) => overlaps(boxOf(node), frame));
  if (covered.length === 0) return;
  const edge = boundsOf(covered.map(boxOf))[across];
  const aside = others.filter((node) => covered.includes(node) || boxOf(node)[across] >= endOf(frame, across));
  shift(aside, across, endOf(frame, across) + GAP[direction].beside - edge);
}

/** Draws what lies past a frame that has shrunk back toward it, as far as nothing else stands in between. */
export function closeUp(
  boxes: Map<string, Box>,
  others: StepNode[],
  before: Box,
  now: Box,
  direction: Direction,
): void {
  const [along] = AXES[direction];
  const end = endOf(before, along);
  const isBeyond = ({ step }: StepNode): boolean => (boxes.get(step.id)?.[along] ?? end) >= end;
  const staying = boxesOfSteps(
    others.filter((node) => !isBeyond(node)),
    boxes,
  );
  const freed = end - endOf(boundsOf([now, ...staying]), along);
  if (freed > 0) shiftSteps(boxes, others.filter(isBeyond), { x: 0, y: 0, [along]: -freed });
}
