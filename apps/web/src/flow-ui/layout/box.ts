import type { Position } from '@signalbox/graph';

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Position, Size {}

/** By the ids of steps. */
export type Boxes = ReadonlyMap<string, Box>;

export type Axis = 'x' | 'y';

export type Direction = 'down' | 'right';

/** Every card is one size, so that nothing need be measured before it is placed or drawn. */
export const CARD = { width: 240, height: 72 };
export const NOTE = { width: 240, height: 144 };
export const GRID = 8;

/** Between one step and the next: onward, with room for a label, and beside. */
export const GAP: Record<Direction, { onward: number; beside: number }> = {
  down: { onward: 80, beside: 48 },
  right: { onward: 224, beside: 40 },
};

/** The axis that work moves along, and the one across it. */
export const AXES = { down: ['y', 'x'], right: ['x', 'y'] } as const;

export function cardAt({ x, y }: Position): Box {
  return { x, y, ...CARD };
}

export function centreOf(box: Box): Position {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround(centre: Position, width: number, height: number): Box {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function spanning(a: Position, b: Position): Box {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function boundsOf(boxes: Box[]): Box {
  const { x, y } = boxes[0] ?? { x: 0, y: 0 };
  const [least, most] = [
    { x, y },
    { x, y },
  ];
  for (const box of boxes) {
    least.x = Math.min(least.x, box.x);
    least.y = Math.min(least.y, box.y);
    most.x = Math.max(most.x, box.x + box.width);
    most.y = Math.max(most.y, box.y + box.height);
  }
  return spanning(least, most);
}

export function onGrid({ x, y }: Position): Position {
  // Adding zero turns -0, which a file would keep, into 0.
  return { x: Math.round(x / GRID) * GRID + 0, y: Math.round(y / GRID) * GRID + 0 };
}

export function lengthOf(size: Size, axis: Axis): number {
  return axis === 'x' ? size.width : size.height;
}

export function endOf(box: Box, axis: Axis): number {
  return box[axis] + lengthOf(box, axis);
}

export function holds(box: Box, point: Position): boolean {
  return overlaps(box, spanning(point, point));
}

/** The place for a step that comes after `from` (1), before it (-1) or level with it, in line or some cards aside. */
export function stepFrom(from: Box, direction: Direction, onward: -1 | 0 | 1, beside = 0, size: Size = CARD): Box {
  const [along, across] = AXES[direction];
  const gap = GAP[direction];
  const box = boxAround(centreOf(from), size.width, size.height);
  box[along] = from[along] + onward * (lengthOf(onward > 0 ? from : size, along) + gap.onward);
  box[across] += beside * (lengthOf(CARD, across) + gap.beside);
  return box;
}
