import type { FlowShape, Position, StepNode } from '@signalbox/graph';
import { type Box, type Boxes, CARD, cardAt, type Direction, grown, onGrid, type Size, stepFrom } from './box.ts';
import { BoxIndex } from './box-index.ts';
import { boxesOfSteps, innermostFirst, isCollapsed, openFrame, putStep, shiftSteps, snugFrame } from './frames.ts';
import { inLayers } from './layers.ts';

export type Positions = ReadonlyMap<string, Position>;

const ORIGIN: Position = { x: 0, y: 0 };

/**
 * Where each step is drawn, or would be if its frame were open. Those that the document doesn't place are placed here,
 * at once and the same every time, so that opening a flow neither changes it nor waits for the layout engine.
 */
export function boxesOf(shape: FlowShape): Boxes {
  const boxes = new Map<string, Box>();
  // Frames whose size is known, but not yet their place.
  const floating = new Set<StepNode>();
  for (const each of innermostFirst(shape)) {
    const nodes = each.body?.nodes ?? [];
    const isAnchored = placeLevel(shape, nodes, boxes, floating);
    const snug = nodes.length > 0 ? snugFrame(each, boxesOfSteps(nodes, boxes)) : ORIGIN;
    const corner = each.step.position ?? snug;
    if (!isAnchored) shiftSteps(boxes, nodes, { x: corner.x - snug.x, y: corner.y - snug.y });
    if (!isAnchored && !each.step.position) floating.add(each);
    if (shape.node(each.step.id) !== each) continue;
    boxes.set(each.step.id, isCollapsed(each) ? cardAt(corner) : openFrame(each, corner, boxesOfSteps(nodes, boxes)));
  }
  placeLevel(shape, shape.top, boxes, floating);
  return boxes;
}

/** Places steps that stand side by side. Says whether the document placed any, and so where they are on the canvas. */
function placeLevel(shape: FlowShape, nodes: StepNode[], boxes: Map<string, Box>, floating: Set<StepNode>): boolean {
  const placed = new Map<string, Box>();
  const unplaced: StepNode[] = [];
  const spots = new Set<string>();
  for (const node of nodes) {
    const { id, position } = node.step;
    if (shape.node(id) !== node) continue;
    const box = node.body ? !floating.has(node) && boxes.get(id) : position && cardAt(position);
    // Two people who add a step at the same moment choose the same spot, where one card would hide the other.
    const spot = position && !node.body && `${position.x} ${position.y}`;
    if (box && !(spot && spots.has(spot))) {
      if (spot) spots.add(spot);
      placed.set(id, box);
      boxes.set(id, box);
    } else unplaced.push(node);
  }
  if (unplaced.length === 0) return placed.size > 0;
  unplaced.sort((a, b) => a.rank - b.rank);
  const sizeOf = ({ step }: StepNode): Size => boxes.get(step.id) ?? CARD;
  if (placed.size === 0) {
    for (const [node, box] of inLayers(unplaced, sizeOf)) putStep(boxes, node, box);
    return false;
  }
  const direction = directionAmong(nodes, placed);
  const taken = new BoxIndex([...placed.values()]);
  for (const node of unplaced) {
    const hidden = !node.body && node.step.position;
    const wanted = hidden ? cardAt(hidden) : nearNeighbours(node, sizeOf(node), placed, direction);
    const box = freeSpot(wanted, direction, taken);
    putStep(boxes, node, box);
    placed.set(node.step.id, box);
    taken.add(box);
  }
  return true;
}

/** The way that most of the flow runs. */
export function directionOf(shape: FlowShape, boxes: Boxes): Direction {
  return directionAmong(shape.nodes, boxes);
}

function directionAmong(nodes: StepNode[], boxes: Boxes): Direction {
  let downward = 0;
  for (const node of nodes) {
    for (const link of node.outgoing) {
      const [from, to] = [boxes.get(node.step.id), boxes.get(link.to.step.id)];
      if (!from || !to || link.loopsBack) continue;
      downward += Number(to.y > from.y + from.height) - Number(to.x > from.x + from.width);
    }
  }
  return downward < 0 ? 'right' : 'down';
}

/** `wanted`, or the nearest place beside it where it touches nothing. */
export function freeSpot(wanted: Box, direction: Direction, taken: BoxIndex): Box {
  for (let tries = 0; ; tries++) {
    // Close by on either side, then in growing strides, so that a crowd of thousands is soon cleared.
    const beside = tries <= 16 ? Math.ceil(tries / 2) * (tries % 2 ? 1 : -1) : (tries - 14) ** 2;
    const spot = { ...wanted, ...onGrid(stepFrom(wanted, direction, 0, beside, wanted)) };
    if (!taken.touches(grown(spot, 12)) || tries > 200) return spot;
  }
}

function nearNeighbours(node: StepNode, size: Size, placed: Boxes, direction: Direction): Box {
  const source = node.incoming.flatMap(({ from }) => placed.get(from.step.id) ?? [])[0];
  if (source) return stepFrom(source, direction, 1, 0, size);
  const target = node.outgoing.flatMap(({ to }) => placed.get(to.step.id) ?? [])[0];
  return stepFrom(target ?? (placed.values().next().value as Box), direction, target ? -1 : 0, 0, size);
}
