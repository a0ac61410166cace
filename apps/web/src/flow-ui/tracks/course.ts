import type { Position } from '@signalbox/graph';
import { type Box, grown, spanning } from '../layout/box.ts';
import type { BoxIndex } from '../layout/box-index.ts';
import { isLevel, OUTWARD, outFrom, type Port } from './ports.ts';

/** What a new line should keep clear of. */
export interface Terrain {
  cards: BoxIndex;
  lines: BoxIndex;
}

/** A course leaves its port, crosses over to one lane, runs along that, and crosses back to the other port. */
type Lane = { axis: 'x' | 'y'; at: number };

const STUB = 16;
const CLEARANCE = 24;
const LANE_GAP = 10;
const MOST_TRIES = 32;
const COST = { card: 4000, turnBack: 2000, sharedLine: 400, bend: 24 };

/** The corners of a square-cornered line between two ports, clear of cards and other lines where it can be. */
export function courseBetween(start: Port, end: Port, terrain?: Terrain): Position[] {
  const lanes = firstLanes(start, end);
  const tried = new Set<string>();
  let best = { corners: [start, end] as Position[], cost: Number.POSITIVE_INFINITY };
  for (let lane = lanes.shift(); lane; lane = lanes.shift()) {
    const name = lane.axis + lane.at;
    if (tried.has(name)) continue;
    const corners = cornersVia(lane, start, end);
    const { faults, detours, isShared } = survey(corners, start, end, terrain);
    if (faults === 0 && tried.size === 0) return corners;
    const cost = faults + corners.length * COST.bend + lengthOf(corners) + tried.size;
    if (cost < best.cost) best = { corners, cost };
    if (tried.add(name).size === MOST_TRIES) break;
    lanes.push(...detours);
    if (!isShared) continue;
    // The lines of a fan lie side by side in the order that they were laid, so the next lane onward is tried first.
    const onward = (OUTWARD[start.side][lane.axis] || 1) * LANE_GAP;
    lanes[faults === COST.sharedLine ? 'unshift' : 'push']({ ...lane, at: lane.at + onward });
    lanes.push({ ...lane, at: lane.at - onward });
  }
  return best.corners;
}

export function legsOf(corners: Position[]): [Position, Position][] {
  return corners.slice(1).map((corner, at) => [corners[at] ?? corner, corner]);
}

function lengthOf(corners: Position[]): number {
  return legsOf(corners).reduce((sum, [a, b]) => sum + Math.abs(a.x - b.x) + Math.abs(a.y - b.y), 0);
}

function firstLanes(start: Port, end: Port): Lane[] {
  const [axis, other] = isLevel(start.side) ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const sign = OUTWARD[start.side][axis];
  const ahead = (end[axis] - start[axis]) * sign;
  // Turning early leaves a long last leg, which is where a label belongs. Going round needs a wide berth.
  const reach = start.side === end.side ? Math.max(ahead, 0) + 2 * CLEARANCE : Math.min(CLEARANCE, ahead / 2);
  const square = isLevel(start.side) !== isLevel(end.side);
  return [
    { axis, at: square ? end[axis] : start[axis] + sign * reach },
    { axis, at: outFrom(end, CLEARANCE)[axis] },
    { axis: other, at: (start[other] + end[other]) / 2 },
    { axis: other, at: outFrom(end, CLEARANCE)[other] },
  ];
}

function cornersVia({ axis, at }: Lane, start: Port, end: Port): Position[] {
  const [out, into] = [outFrom(start, STUB), outFrom(end, STUB)];
  const corners: Position[] = [];
  for (const point of [start, out, { ...out, [axis]: at }, { ...into, [axis]: at }, into, end]) {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    if (last?.x === point.x && last.y === point.y) continue;
    const inLine = (on: 'x' | 'y'): boolean => before?.[on] === point[on] && last?.[on] === point[on];
    if (inLine('x') || inLine('y')) corners.pop();
    corners.push({ x: point.x, y: point.y });
  }
  return corners;
}

function survey(
  corners: Position[],
  start: Port,
  end: Port,
  terrain?: Terrain,
): { faults: number; detours: Lane[]; isShared: boolean } {
  const detours: Lane[] = [];
  let isShared = false;
  let faults = (leaves(start, corners[1]) ? 0 : COST.turnBack) + (leaves(end, corners.at(-2)) ? 0 : COST.turnBack);
  // Trimmed at the ports, so that the line's own cards count only where it runs through them.
  const trimmed = [outFrom(start, 6), ...corners.slice(1, -1), outFrom(end, 6)];
  for (const [a, b] of legsOf(trimmed)) {
    const leg = spanning(a, b);
    const cards = terrain?.cards.touching(grown(leg, 4)) ?? [];
    const shared = terrain?.lines.touching(grown(leg, 3)).some((line) => runAlong(leg, line));
    faults += cards.length * COST.card + (shared ? COST.sharedLine : 0);
    detours.push(...cards.slice(0, 2).flatMap(lanesRound));
    isShared ||= shared === true;
  }
  return { faults, detours, isShared };
}

function leaves(port: Port, next: Position | undefined): boolean {
  const way = OUTWARD[port.side];
  return next !== undefined && (next.x - port.x) * way.x + (next.y - port.y) * way.y >= STUB / 2;
}

function runAlong(a: Box, b: Box): boolean {
  return (a.width === 0) === (b.width === 0);
}

function lanesRound(card: Box): Lane[] {
  const { x, y, width, height } = grown(card, CLEARANCE);
  return [
    { axis: 'x', at: x + width },
    { axis: 'x', at: x },
    { axis: 'y', at: y + height },
    { axis: 'y', at: y },
  ];
}
