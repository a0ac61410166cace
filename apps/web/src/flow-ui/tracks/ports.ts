import type { Position, Side } from '@signalbox/graph';
import { type Box, boundsOf, boxAround, centreOf, type Direction } from '../layout/box.ts';
import type { BoxIndex } from '../layout/box-index.ts';

/** What a line's course depends on, and nothing else. */
export interface Span {
  id: string;
  from: string;
  to: string;
  fromSide?: Side;
  toSide?: Side;
  /** A loop-back or backward path keeps clear of the way forward. */
  goesRound: boolean;
  labelWidth: number;
}

/** Where a line meets a card. */
export interface Port extends Position {
  side: Side;
  /** Other lines meet the card on this side too. */
  shared?: boolean;
}

export const OUTWARD: Record<Side, Position> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** The least room between two cards for a line to pass straight from one to the other. */
const ROOM = 24;

export function outFrom(port: Port, by: number): Position {
  return { x: port.x + OUTWARD[port.side].x * by, y: port.y + OUTWARD[port.side].y * by };
}

export function portOn(box: Box, side: Side): Port {
  const { x, y } = centreOf(box);
  return { side, x: x + (OUTWARD[side].x * box.width) / 2, y: y + (OUTWARD[side].y * box.height) / 2 };
}

export function sidesBetween(from: Box, to: Box, direction: Direction, goesRound = false): [Side, Side] {
  const gapX = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
  const gapY = Math.max(to.y - from.y - from.height, from.y - to.y - to.height);
  const overlapping = gapX < ROOM && gapY < ROOM;
  const vertical = overlapping ? gapY >= gapX : direction === 'down' ? gapY >= ROOM : gapX < ROOM;
  if (goesRound || from === to) {
    const side = vertical ? (from.x < to.x ? 'left' : 'right') : from.y < to.y ? 'top' : 'bottom';
    return [side, side];
  }
  if (vertical) return from.y <= to.y ? ['bottom', 'top'] : ['top', 'bottom'];
  return from.x <= to.x ? ['right', 'left'] : ['left', 'right'];
}

export interface Ends {
  span: Span;
  start: Port;
  end: Port;
}

type Claim = { port: Port; toward: number };

/** Both ends of each span. Lines that share a side are spread along it, in an order in which they don't cross. */
export function endsOf(spans: Span[], boxes: ReadonlyMap<string, Box>, direction: Direction, cards: BoxIndex): Ends[] {
  const claims = new Map<Box, Partial<Record<Side, Claim[]>>>();
  const claim = (box: Box, side: Side, other: Box, round: boolean): Port => {
    const port = portOn(box, side);
    const axis = isLevel(side) ? 'x' : 'y';
    const offset = centreOf(other)[axis] - port[axis];
    const sides = claims.get(box) ?? {};
    sides[side] ??= [];
    // Lines that go round nest, so the one from furthest away takes the far place.
    sides[side].push({ port, toward: round && offset !== 0 ? 1 / offset : offset });
    claims.set(box, sides);
    return port;
  };
  const ends = spans.flatMap((span) => {
    const [from, to] = [boxes.get(span.from), boxes.get(span.to)];
    if (!from || !to) return [];
    const facing = sidesBetween(from, to, direction, span.goesRound);
    const shortest = facing[0] === facing[1] ? roomierSides(from, to, facing[0], cards) : facing;
    const [out, into] = [span.fromSide ?? shortest[0], span.toSide ?? shortest[1]];
    return { span, start: claim(from, out, to, out === into), end: claim(to, into, from, out === into) };
  });
  for (const [box, sides] of claims) for (const shared of Object.values(sides)) spread(shared, box);
  return ends;
}

const OPPOSITE: Record<Side, Side> = { top: 'bottom', right: 'left', bottom: 'top', left: 'right' };

/** A line that goes round takes the other side of its cards where fewer stand in the way there. */
function roomierSides(from: Box, to: Box, side: Side, cards: BoxIndex): [Side, Side] {
  const crowdOn = (way: Side): number =>
    cards.touching(boundsOf([from, to].map((box) => boxAround(outFrom(portOn(box, way), 48), 64, 64)))).length;
  const best = crowdOn(OPPOSITE[side]) < crowdOn(side) ? OPPOSITE[side] : side;
  return [best, best];
}

function spread(claims: Claim[], box: Box): void {
  for (const [at, { port }] of claims.sort((a, b) => a.toward - b.toward).entries()) {
    const level = isLevel(port.side);
    port.shared = claims.length > 1;
    const pitch = Math.min(level ? 32 : 24, ((level ? box.width : box.height) - 16) / claims.length);
    port[level ? 'x' : 'y'] += Math.round((at - (claims.length - 1) / 2) * pitch);
  }
}

export function isLevel(side: Side): boolean {
  return side === 'top' || side === 'bottom';
}
