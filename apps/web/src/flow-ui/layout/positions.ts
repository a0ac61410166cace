import type { FlowShape, Position, StepNode } from '@signalbox/graph';
import { cardAt, type Direction, grown, onGrid, PITCH, stepFrom } from './box.ts';
import { BoxIndex } from './box-index.ts';

export type Positions = ReadonlyMap<string, Position>;

/**
 * Where each step is drawn. Those that the document doesn't place are placed here, at once and the same every
 * time, so that opening a flow neither changes it nor waits for the layout engine.
 */
export function positionsOf(shape: FlowShape): Positions {
  const positions = new Map<string, Position>();
  for (const { step } of shape.nodes) {
    if (step.position && !positions.has(step.id)) positions.set(step.id, step.position);
  }
  if (positions.size === 0) return inLayers(shape);
  const unplaced = shape.ranked.filter(({ step }) => !positions.has(step.id));
  if (unplaced.length === 0) return positions;
  const direction = directionOf(shape, positions);
  const taken = new BoxIndex([...positions.values()].map(cardAt));
  for (const node of unplaced) {
    const position = freeSpot(nearNeighbours(node, positions, direction), direction, taken);
    positions.set(node.step.id, position);
    taken.add(cardAt(position));
  }
  return positions;
}

/** The way that most of the flow runs. */
export function directionOf(shape: FlowShape, positions: Positions): Direction {
  let downward = 0;
  for (const node of shape.nodes) {
    for (const link of node.outgoing) {
      const [from, to] = [positions.get(node.step.id), positions.get(link.to.step.id)];
      if (!from || !to || link.loopsBack) continue;
      const card = cardAt(from);
      downward += Number(to.y > card.y + card.height) - Number(to.x > card.x + card.width);
    }
  }
  return downward < 0 ? 'right' : 'down';
}

/** `wanted`, or the nearest place beside it where a card touches no other. */
export function freeSpot(wanted: Position, direction: Direction, taken: BoxIndex): Position {
  for (let tries = 0; ; tries++) {
    // Close by on either side, then in growing strides, so that a crowd of thousands is soon cleared.
    const beside = tries <= 16 ? Math.ceil(tries / 2) * (tries % 2 ? 1 : -1) : (tries - 14) ** 2;
    const spot = onGrid(stepFrom(wanted, direction, 0, beside));
    if (!taken.touches(grown(cardAt(spot), 12)) || tries > 200) return spot;
  }
}

function nearNeighbours(node: StepNode, positions: Positions, direction: Direction): Position {
  const source = node.incoming.flatMap(({ from }) => positions.get(from.step.id) ?? [])[0];
  if (source) return stepFrom(source, direction, 1);
  const target = node.outgoing.flatMap(({ to }) => positions.get(to.step.id) ?? [])[0];
  return target ? stepFrom(target, direction, -1) : (positions.values().next().value ?? { x: 0, y: 0 });
}

/** Each step one layer under the lowest that leads to it, and as near as it fits to the middle of those. */
function inLayers(shape: FlowShape): Positions {
  const sourcesOf = (node: StepNode): StepNode[] => node.incoming.flatMap((link) => (link.loopsBack ? [] : link.from));
  const depths = new Map<StepNode, number>();
  const layers: StepNode[][] = [];
  for (const node of shape.ranked) {
    const depth = sourcesOf(node).reduce((most, source) => Math.max(most, (depths.get(source) ?? 0) + 1), 0);
    depths.set(node, depth);
    layers[depth] ??= [];
    layers[depth].push(node);
  }
  const positions = new Map<string, Position>();
  for (const [depth, layer] of layers.entries()) {
    const wishes = layer
      .map((node) => ({ node, x: mean(sourcesOf(node).map(({ step }) => positions.get(step.id)?.x ?? 0)) }))
      .sort((a, b) => a.x - b.x || a.node.index - b.node.index);
    const xs = spreadOut(wishes.map(({ x }) => x));
    for (const [at, { node }] of wishes.entries()) {
      positions.set(node.step.id, onGrid({ x: xs[at] ?? 0, y: depth * PITCH.down.onward }));
    }
  }
  return positions;
}

/** Moves sorted places apart until they are a pitch from each other, each crowd centred on where it wanted to be. */
function spreadOut(wishes: number[]): number[] {
  const pitch = PITCH.down.beside;
  const crowds: { sum: number; size: number }[] = [];
  const leftOf = ({ sum, size }: { sum: number; size: number }): number => sum / size - ((size - 1) * pitch) / 2;
  for (const wish of wishes) {
    const crowd = { sum: wish, size: 1 };
    for (let last = crowds.at(-1); last && leftOf(last) + last.size * pitch > leftOf(crowd); last = crowds.at(-1)) {
      crowd.sum += last.sum;
      crowd.size += last.size;
      crowds.pop();
    }
    crowds.push(crowd);
  }
  return crowds.flatMap((crowd) => Array.from({ length: crowd.size }, (_, at) => leftOf(crowd) + at * pitch));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}
