import { canMoveToBody, outermostOf, type Position, type StepNode, stepName, withBodies } from '@signalbox/graph';
import { endMotion, type Motion, motionStore } from '../../../flow-ui/drawing/motion.ts';
import { type Box, boundsOf, CARD, centreOf, grown, overlaps } from '../../../flow-ui/layout/box.ts';
import type { Positions } from '../../../flow-ui/layout/positions.ts';
import {
  after,
  type Change,
  commit,
  currentPlacedFlow,
  type PlacedFlow,
} from '../../../flow-ui/placement/placed-flow.ts';
import { connectionAt, frameAt } from '../../../flow-ui/scene/bounds.ts';
import type { Scene } from '../../../flow-ui/scene/use-scene.ts';
import { layLevels } from '../../../flow-ui/tracks/levels.ts';
import type { Tracks } from '../../../flow-ui/tracks/tracks.ts';
import type { FlowSession } from '../../../session/session.ts';
import { toast } from '../../../ui/toast.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { canInsert, moveInto } from '../../editing/insert.ts';
import { move, moveAcross } from '../../editing/move.ts';
import { siblingsAmong } from '../../editing/rehome.ts';
import { alignment } from './guides.ts';

/** In pixels on the screen. */
const GUIDE_REACH = 8;

/** Shows steps and notes part-way through a drag. The document changes only when they are let go. */
export function dragSteps(session: FlowSession, canvas: CanvasHandle, dragged: Positions): void {
  const [scene, placed] = [canvas.scene(), currentPlacedFlow(session)];
  const wanted = scene.frames.size > 0 ? withContents(placed, dragged) : dragged;
  const seen = grown(canvas.camera.view(), 200);
  const around: Box[] = [];
  for (const [id, box] of scene.boxes) if (overlaps(box, seen) && !wanted.has(id)) around.push(box);
  const cards = [...wanted.keys()].flatMap((id) => boxAt(id, wanted, scene) ?? []);
  const { shift, guides } = alignment(boundsOf(cards), cards.length > 0 ? around : [], GUIDE_REACH / canvas.getZoom());
  const moved = new Map([...wanted].map(([id, { x, y }]) => [id, { x: x + shift.x, y: y + shift.y }]));
  motionStore(session).setState({
    moved,
    guides,
    tracks: tracksFollowing(moved, scene),
    ...landing(placed, moved, scene),
  });
}

/** Ends a drag: with a move, which may be into a frame or out of one, or an insertion into the connection under it. */
export function dropSteps(session: FlowSession, wanted: Positions): void {
  const { moved = wanted, target, into, isAimed } = motionStore(session).getState();
  endMotion(session);
  const placed = currentPlacedFlow(session);
  const nodes = siblingsAmong(placed, [...moved.keys()]);
  const each = into === undefined ? undefined : placed.shape.node(into);
  const misfit = nodes.find((node) => !canMoveToBody(node, each));
  if (misfit)
    return void toast(
      `“${stepName(misfit.step)}” can’t be inside a For each: its items share one start and one conversation.`,
    );
  const crosses = isAimed && nodes[0]?.parent !== each;
  const change = crosses ? moveAcross(placed, moved, each) : move(placed, moved);
  const id = nodes[0]?.step.id;
  commit(session, (): Change => {
    if (target === undefined || id === undefined) return change;
    const { edits, lost } = moveInto(after(placed, change.edits), target, id);
    return { name: 'Insert a step', edits: [...change.edits, ...edits], lost: lost + (change.lost ?? 0) };
  });
}

function boxAt(id: string, moved: Positions, { boxes }: Scene): Box | undefined {
  const [box, position] = [boxes.get(id), moved.get(id)];
  return box && position ? { ...box, x: position.x, y: position.y } : box;
}

/** What is dragged, and the bodies of the frames among it. */
function withContents({ shape, boxes }: PlacedFlow, dragged: Positions): Positions {
  const all = new Map(dragged);
  for (const node of outermostOf(shape, [...dragged.keys()])) {
    const [from, to] = [boxes.get(node.step.id) as Box, dragged.get(node.step.id) as Position];
    for (const { step } of withBodies([node])) {
      const box = boxes.get(step.id) as Box;
      all.set(step.id, { x: box.x + to.x - from.x, y: box.y + to.y - from.y });
    }
  }
  return all;
}

/** Lays only the lines near what moves, so that a frame costs the same in a flow of any size. */
function tracksFollowing(moved: Positions, scene: Scene): Tracks {
  const { spans, boxes, frames, direction } = scene;
  const own = spans.filter(({ from, to }) => moved.has(from) || moved.has(to));
  const ends = new Set(own.flatMap(({ from, to }) => [from, to]));
  // The other lines at those steps decide where on a side each of these meets it.
  const near = spans.filter(({ from, to }) => ends.has(from) || ends.has(to));
  const around = new Map<string, Box>();
  for (const id of near.flatMap(({ from, to }) => [from, to])) {
    const box = boxAt(id, moved, scene);
    if (box) around.set(id, box);
  }
  const area = grown(boundsOf([...ends].flatMap((id) => around.get(id) ?? [])), 200);
  for (const [id, box] of boxes) if (overlaps(box, area) && !moved.has(id)) around.set(id, box);
  const tracks = layLevels(near, around, frames, direction);
  return new Map(
    own.flatMap(({ id }) => {
      const track = tracks.get(id);
      return track ? [[id, track]] : [];
    }),
  );
}

/** Steps land in the frame that their middle is over. A single step also goes into any connection there but its own. */
function landing(placed: PlacedFlow, moved: Positions, scene: Scene): Pick<Motion, 'isAimed' | 'into' | 'target'> {
  const nodes = siblingsAmong(placed, [...moved.keys()]);
  const [only, another] = nodes;
  if (!only) return { isAimed: false, into: undefined, target: undefined };
  // A frame is held by its header.
  const heldBy = ({ step }: StepNode): Box => ({ ...(boxAt(step.id, moved, scene) as Box), height: CARD.height });
  const middle = centreOf(boundsOf(nodes.map(heldBy)));
  const into = frameAt(middle, scene, (id) => !moved.has(id));
  const isAlone = !another && [...moved.keys()].every((id) => placed.shape.node(id));
  const wires = isAlone ? scene.wires.filter(({ from, to }) => !moved.has(from) && !moved.has(to)) : [];
  const near = connectionAt(middle, { ...scene, wires }, into);
  return { isAimed: true, into, target: near !== undefined && canInsert(placed, near, only.step) ? near : undefined };
}
