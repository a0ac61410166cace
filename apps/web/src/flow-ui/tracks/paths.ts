import type { Position } from '@signalbox/graph';
import { OUTWARD, outFrom, type Port } from './ports.ts';

const RADIUS = 12;

/** An SVG path through square corners, rounded. */
export function roundedPath(corners: Position[]): string {
  return corners
    .map((corner, at) => {
      const [before, after] = [corners[at - 1], corners[at + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${pair(corner)}`;
      const radius = Math.min(RADIUS, distance(corner, before) / 2, distance(corner, after) / 2);
      return `L${pair(toward(corner, before, radius))}Q${pair(corner)} ${pair(toward(corner, after, radius))}`;
    })
    .join('');
}

/** Outlines that point at a port, as [distance from it, distance to the side]. */
const HEADS = {
  arrow: [
    [1, 0],
    [8, 4],
    [8, -4],
  ],
  transfer: [
    [1, 0],
    [11, 5.5],
    [11, -5.5],
  ],
  delegate: [
    [1, 0],
    [7, 5],
    [13, 0],
    [7, -5],
  ],
  /** The buffer stop at the end of a line that nothing can take. */
  stop: [
    [5, 6],
    [6, 6],
    [6, -6],
    [5, -6],
  ],
} satisfies Record<string, [number, number][]>;

export type Head = keyof typeof HEADS;

/** `place` is 0 for the head at the port, and 1 for one behind it. */
export function headPath(head: Head, port: Port, place = 0): string {
  const way = OUTWARD[port.side];
  const points = HEADS[head].map(([back, aside]) => {
    const { x, y } = outFrom(port, back + place * 12);
    return pair({ x: x + way.y * aside, y: y + way.x * aside });
  });
  return `M${points.join('L')}Z`;
}

function toward(from: Position, to: Position, by: number): Position {
  return { x: from.x + Math.sign(to.x - from.x) * by, y: from.y + Math.sign(to.y - from.y) * by };
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function pair({ x, y }: Position): string {
  return `${x},${y}`;
}
