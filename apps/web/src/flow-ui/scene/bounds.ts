import type { Note, Position } from '@signalbox/graph';
import { type Box, boundsOf, grown, holds, NOTE, overlaps, spanning } from '../layout/box.ts';
import { FRAME } from '../layout/frames.ts';
import { legsOf } from '../tracks/course.ts';
import { middleOf } from '../tracks/tracks.ts';
import type { Scene } from './use-scene.ts';

export function noteBox({ position = { x: -NOTE.width - 48, y: 0 } }: Note): Box {
  return { x: position.x, y: position.y, ...NOTE };
}

export function boundsOfScene({ boxes, tracks, notes }: Scene): Box {
  const lines = [...tracks.values()].flatMap(({ corners, label }) => [
    ...corners.map((at) => spanning(at, at)),
    ...(label ? [label] : []),
  ]);
  return boundsOf([...boxes.values(), ...lines, ...notes.map(noteBox)]);
}

/** Where a step or note is, or the telling part of a connection. */
export function boxOf(wanted: string, { boxes, tracks, notes, hidden }: Scene): Box | undefined {
  const id = hidden.get(wanted) ?? wanted;
  const track = tracks.get(id);
  if (track) return track.label ?? grown(spanning(middleOf(track), middleOf(track)), 24);
  const note = notes.find((it) => it.id === id);
  return boxes.get(id) ?? (note && noteBox(note));
}

/** The innermost open frame that has a point under its header, of those that `counts`. */
export function frameAt(point: Position, { cards, boxes }: Scene, counts = (_id: string) => true): string | undefined {
  const around = cards.filter(({ id, frame }) => {
    const box = frame === 'open' && counts(id) && boxes.get(id);
    return box && holds(box, point) && point.y > box.y + FRAME.header;
  });
  return around.sort((a, b) => a.depth - b.depth).at(-1)?.id;
}

/** The step that is under a point, or all but, of those that stand in `frame` or, with none, at the top of the flow. */
export function stepAt(point: Position, { boxes, frames }: Scene, frame: string | undefined): string | undefined {
  const area = grown(spanning(point, point), 12);
  return [...boxes].findLast(([id, box]) => overlaps(box, area) && frames.get(id) === frame)?.[0];
}

/** The connection whose line or label passes near a point, of those in `frame` or at the top of the flow. */
export function connectionAt(
  point: Position,
  { wires, tracks, frames }: Scene,
  frame: string | undefined,
): string | undefined {
  const area = grown(spanning(point, point), 28);
  return wires.find(({ id, from, connectionId }) => {
    const { corners = [], label } = (id === connectionId && frames.get(from) === frame && tracks.get(id)) || {};
    return (label && overlaps(label, area)) || legsOf(corners).some(([a, b]) => overlaps(spanning(a, b), area));
  })?.id;
}
