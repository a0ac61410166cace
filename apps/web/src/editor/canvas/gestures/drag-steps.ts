import { counted } from '@signalbox/conditions';
import { endMotion, type Motion, motionStore } from '../../../flow-ui/drawing/motion.ts';
import { type Box, boundsOf, cardAt, centreOf, grown, overlaps } from '../../../flow-ui/layout/box.ts';
import type { Positions } from '../../../flow-ui/layout/positions.ts';
import { after, commit, currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { connectionAt } from '../../../flow-ui/scene/bounds.ts';
import type { Scene } from '../../../flow-ui/scene/use-scene.ts';
import { layTracks, type Tracks } from '../../../flow-ui/tracks/tracks.ts';
import type { FlowSession } from '../../../session/session.ts';
import { toast } from '../../../ui/toast.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { canInsert, moveInto } from '../../editing/insert.ts';
import { move } from '../../editing/move.ts';
import { alignment } from './guides.ts';

/** In pixels on the screen. */
const GUIDE_REACH = 8;

/** Shows steps and notes part-way through a drag. The document changes only when they are let go. */
export function dragSteps(session: FlowSession, canvas: CanvasHandle, wanted: Positions): void {
  const scene = canvas.scene();
  const seen = grown(canvas.camera.view(), 200);
  const around: Box[] = [];
  for (const [id, box] of scene.boxes) if (overlaps(box, seen) && !wanted.has(id)) around.push(box);
  const cards = [...wanted].flatMap(([id, position]) => (scene.boxes.has(id) ? cardAt(position) : []));
  const { shift, guides } = alignment(boundsOf(cards), cards.length > 0 ? around : [], GUIDE_REACH / canvas.getZoom());
  const moved = new Map([...wanted].map(([id, { x, y }]) => [id, { x: x + shift.x, y: y + shift.y }]));
  motionStore(session).setState({
    moved,
    guides,
    tracks: tracksFollowing(moved, scene),
    target: insertionTarget(session, moved, scene),
  });
}

/** Ends a drag, with a move or an insertion into the connection under it. */
export function dropSteps(session: FlowSession, wanted: Positions): void {
  const { moved, target } = motionStore(session).getState();
  endMotion(session);
  const placed = currentPlacedFlow(session);
  const change = move(placed, moved ?? wanted);
  const [id] = wanted.keys();
  const insertion = target !== undefined && id !== undefined && moveInto(after(placed, change.edits), target, id);
  commit(session, () => (insertion ? { name: 'Insert a step', edits: [...change.edits, ...insertion.edits] } : change));
  if (insertion && insertion.lost > 0)
    toast(`That removed ${counted(insertion.lost, 'connection')} with a condition. Undo puts everything back.`);
}

/** Lays only the lines near what moves, so that a frame costs the same in a flow of any size. */
function tracksFollowing(moved: Positions, { spans, boxes, direction }: Scene): Tracks {
  const own = spans.filter(({ from, to }) => moved.has(from) || moved.has(to));
  const ends = new Set(own.flatMap(({ from, to }) => [from, to]));
  // The other lines at those steps decide where on a side each of these meets it.
  const near = spans.filter(({ from, to }) => ends.has(from) || ends.has(to));
  const around = new Map<string, Box>();
  for (const id of near.flatMap(({ from, to }) => [from, to])) {
    const position = moved.get(id) ?? boxes.get(id);
    if (position) around.set(id, cardAt(position));
  }
  const area = grown(boundsOf([...ends].flatMap((id) => around.get(id) ?? [])), 200);
  for (const [id, box] of boxes) if (overlaps(box, area) && !moved.has(id)) around.set(id, box);
  const tracks = layTracks(near, around, direction);
  return new Map(
    own.flatMap(({ id }) => {
      const track = tracks.get(id);
      return track ? [[id, track]] : [];
    }),
  );
}

/** A single step goes into any connection but its own. */
function insertionTarget(session: FlowSession, moved: Positions, scene: Scene): Motion['target'] {
  const [only, ...others] = moved;
  if (!only || others.length > 0) return undefined;
  const [[id, position], placed] = [only, currentPlacedFlow(session)];
  const step = placed.shape.node(id)?.step;
  if (!step) return undefined;
  const wires = scene.wires.filter(({ from, to }) => from !== id && to !== id);
  const target = connectionAt(centreOf(cardAt(position)), { ...scene, wires });
  return target !== undefined && canInsert(placed, target, step) ? target : undefined;
}
