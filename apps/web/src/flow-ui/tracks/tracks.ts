import type { Position } from '@signalbox/graph';
import { type Box, boundsOf, boxAround, centreOf, type Direction, grown, overlaps, spanning } from '../layout/box.ts';
import { BoxIndex } from '../layout/box-index.ts';
import { courseBetween, legsOf, type Terrain } from './course.ts';
import { type Ends, endsOf, isLevel, type Port, type Span } from './ports.ts';

/** Where a line runs. */
export interface Track {
  start: Port;
  end: Port;
  corners: Position[];
  label?: Box;
}

export type Tracks = ReadonlyMap<string, Track>;

export const LABEL = { height: 22, widest: 192 };

const LEVEL_WITH_FAN = 28;

/** Lays every line, then every label, each clear of the cards and of what was laid before it. */
export function layTracks(spans: Span[], boxes: ReadonlyMap<string, Box>, direction: Direction): Tracks {
  const terrain = { cards: new BoxIndex([...boxes.values()]), lines: new BoxIndex() };
  const tracks = new Map<string, Track>();
  const ends = endsOf(spans, boxes, direction, terrain.cards).sort((a, b) => turnOf(a) - turnOf(b));
  for (const { span, start, end } of ends) {
    straighten(start, end, boxes.get(span.from), boxes.get(span.to), terrain);
    const corners = courseBetween(start, end, terrain);
    for (const [a, b] of legsOf(corners)) terrain.lines.add(spanning(a, b));
    tracks.set(span.id, { start, end, corners });
  }
  for (const { id, labelWidth } of spans) {
    const track = tracks.get(id);
    if (!track || labelWidth === 0) continue;
    track.label = labelSpot(track, labelWidth, terrain);
    terrain.cards.add(track.label);
  }
  return tracks;
}

/** The widest of a fan turns first, the widest into a meeting last, and the shortest loop lies innermost: so none cross. */
function turnOf({ start, end }: Ends): number {
  const across = isLevel(start.side) ? Math.abs(start.x - end.x) : Math.abs(start.y - end.y);
  const along = Math.abs(start.x - end.x) + Math.abs(start.y - end.y) - across;
  if (start.side === end.side) return along;
  return end.shared && !start.shared ? across : -across;
}

/** A small kink between two facing cards is taken out by sliding the end that is alone on its side. */
function straighten(start: Port, end: Port, from: Box | undefined, to: Box | undefined, terrain: Terrain): void {
  if (!from || !to || start.side === end.side || isLevel(start.side) !== isLevel(end.side)) return;
  const [axis, slack] = isLevel(start.side) ? (['x', 64] as const) : (['y', 20] as const);
  if (start[axis] === end[axis] || Math.abs(start[axis] - end[axis]) > slack) return;
  const [loose, fixed] =
    end[axis] === centreOf(to)[axis] ? [end, start] : start[axis] === centreOf(from)[axis] ? [start, end] : [];
  if (loose && fixed && !terrain.lines.touches(grown(spanning(fixed, { ...loose, [axis]: fixed[axis] }), 8))) {
    loose[axis] = fixed[axis];
  }
}

/** On the line if there is room, nearest the target first; else beside it. */
function labelSpot({ corners, start, end }: Track, width: number, { cards, lines }: Terrain): Box {
  const legs = legsOf(corners).reverse();
  // A line that goes round is labelled on its far side.
  if (start.side === end.side && legs.length > 2) legs.unshift(...legs.splice(1, 1));
  let best = { box: boxAround(end, width, LABEL.height), cost: Number.POSITIVE_INFINITY };
  for (const aside of [0, 1, -1]) {
    for (const [a, b] of legs) {
      // The labels of a fan stand level, over the steps that they lead to.
      const first =
        start.shared && a.x === end.x && b.y === end.y ? Math.max(0.5, 1 - LEVEL_WITH_FAN / Math.abs(a.y - b.y)) : 0.5;
      for (const share of [first, 0.35, 0.65, 0.2, 0.8]) {
        const x = a.x + (b.x - a.x) * share + (a.x === b.x ? aside * (width / 2 - 8) : 0);
        const y = a.y + (b.y - a.y) * share + (a.x === b.x ? 0 : aside * (LABEL.height / 2 - 2));
        const box = boxAround({ x: Math.round(x), y: Math.round(y) }, width, LABEL.height);
        const own = legs.filter(([p, q]) => overlaps(spanning(p, q), grown(box, 0.5))).length;
        const near = cards.touching(grown(box, 5));
        // Where no spot is clear, standing close to a card beats covering it.
        const cost =
          near.filter((card) => overlaps(card, box)).length * 1000 +
          near.length * 100 +
          (lines.touching(box).length - own) * 4 +
          (own - 1) +
          Math.abs(aside) * 2;
        if (cost === 0) return box;
        if (cost < best.cost) best = { box, cost };
      }
    }
  }
  return best.box;
}

/** The middle of a track's longest leg. */
export function middleOf({ corners }: Track): Position {
  const legs = legsOf(corners).map(([a, b]) => spanning(a, b));
  const longest = legs.sort((a, b) => b.width + b.height - a.width - a.height)[0];
  return centreOf(longest ?? boundsOf([]));
}
