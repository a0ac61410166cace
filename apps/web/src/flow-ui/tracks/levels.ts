import type { Box, Boxes, Direction } from '../layout/box.ts';
import type { Frames } from '../layout/frames.ts';
import type { Span } from './ports.ts';
import { layTracks, type Tracks } from './tracks.ts';

/** Lays the lines of each frame among its own steps. To the lines outside it, a frame is one large card. */
export function layLevels(spans: Span[], boxes: Boxes, frames: Frames, direction: Direction): Tracks {
  if (frames.size === 0) return layTracks(spans, boxes, direction);
  const levels = new Map<string | undefined, { spans: Span[]; boxes: Map<string, Box> }>();
  for (const [id, box] of boxes) {
    const level = levels.get(frames.get(id)) ?? { spans: [], boxes: new Map() };
    levels.set(frames.get(id), level);
    level.boxes.set(id, box);
  }
  // A file may hold a connection across a frame's edge. It is drawn, so that it can be found and removed.
  const crossing = spans.filter(({ from, to }) => frames.get(from) !== frames.get(to));
  for (const span of spans) {
    if (frames.get(span.from) === frames.get(span.to)) levels.get(frames.get(span.from))?.spans.push(span);
  }
  const all = crossing.length > 0 ? [...levels.values(), { spans: crossing, boxes }] : [...levels.values()];
  return new Map(all.flatMap((level) => [...layTracks(level.spans, level.boxes, direction)]));
}
