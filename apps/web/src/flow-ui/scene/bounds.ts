import type { Note, Position } from '@signalbox/graph';
import { type Box, boundsOf, grown, NOTE, overlaps, spanning } from '../layout/box.ts';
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
export function boxOf(id: string, { boxes, tracks, notes }: Scene): Box | undefined {
  const track = tracks.get(id);
  if (track) return track.label ?? grown(spanning(middleOf(track), middleOf(track)), 24);
  const note = notes.find((it) => it.id === id);
  return boxes.get(id) ?? (note && noteBox(note));
}

/** The step whose card is under a point, or all but. */
export function stepAt(point: Position, { boxes }: Scene): string | undefined {
  const area = grown(spanning(point, point), 12);
  return [...boxes].findLast(([, box]) => overlaps(box, area))?.[0];
}

/** The connection whose line or label passes near a point. */
export function connectionAt(point: Position, { wires, tracks }: Pick<Scene, 'wires' | 'tracks'>): string | undefined {
  const area = grown(spanning(point, point), 28);
  return wires.find(({ id, connectionId }) => {
    const { corners = [], label } = (id === connectionId && tracks.get(id)) || {};
    return (label && overlaps(label, area)) || legsOf(corners).some(([a, b]) => overlaps(spanning(a, b), area));
  })?.id;
}
