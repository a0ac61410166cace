import type { Position } from '@signalbox/graph';
import type { PointerEvent } from 'react';
import { motionStore } from '../../../flow-ui/drawing/motion.ts';
import { type Box, spanning } from '../../../flow-ui/layout/box.ts';
import { commit, currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { frameAt, stepAt } from '../../../flow-ui/scene/bounds.ts';
import type { Scene } from '../../../flow-ui/scene/use-scene.ts';
import type { Pair, Wire } from '../../../flow-ui/scene/wires.ts';
import { courseBetween } from '../../../flow-ui/tracks/course.ts';
import { portOn, sidesBetween } from '../../../flow-ui/tracks/ports.ts';
import type { FlowSession } from '../../../session/session.ts';
import { toast } from '../../../ui/toast.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { canConnect, connect, type Outlet, reconnect } from '../../editing/connect.ts';
import { pickNext } from '../../editing/picking.ts';
import { followPointer } from './follow-pointer.ts';

type End = keyof Pair;

const STAYS_INSIDE =
  'A connection can’t leave a For each. Connect from the For each itself, to go on after its last item.';

/** Drags a new connection out of a handle. Let go on a step it connects; on empty canvas it asks for the next step. */
export function drawConnection(session: FlowSession, press: PointerEvent, canvas: CanvasHandle, outlet: Outlet): void {
  const pair = { from: outlet.from, to: outlet.from };
  // A slip that ends on the handle's own card is no wish for a loop: for that the pointer must leave it first.
  let hasLeft = false;
  const frame = canvas.scene().frames.get(outlet.from);
  followPointer(session, press, canvas, {
    move(point) {
      hasLeft ||= stepAt(point, canvas.scene(), frame) !== outlet.from;
      showLooseEnd(session, canvas, pair, 'to', point, hasLeft);
    },
    drop(point) {
      const to = stepAt(point, canvas.scene(), frame);
      if (to === undefined && isOnStepOutside(point, canvas.scene(), frame)) toast(STAYS_INSIDE);
      else if (to === undefined) pickNext(session, outlet, point, { placeThere: true });
      else if (hasLeft) commit(session, (placed) => connect(placed, outlet, to));
    },
  });
}

/** Drags one end of a connection to another step. */
export function dragEnd(session: FlowSession, press: PointerEvent, canvas: CanvasHandle, wire: Wire, end: End): void {
  followPointer(session, press, canvas, {
    move: (point) => showLooseEnd(session, canvas, wire, end, point, true),
    drop(point) {
      const frame = frameAround(canvas.scene(), wire, end);
      const id = stepAt(point, canvas.scene(), frame);
      if (id === undefined && isOnStepOutside(point, canvas.scene(), frame)) toast(STAYS_INSIDE);
      if (id !== undefined)
        commit(session, (placed) => reconnect(placed, wire.id, { from: wire.from, to: wire.to, [end]: id }));
    },
  });
}

/** The end that stays decides which steps the loose one can reach. */
function frameAround({ frames }: Scene, pair: Pair, loose: End): string | undefined {
  return frames.get(pair[loose === 'to' ? 'from' : 'to']);
}

function isOnStepOutside(point: Position, scene: Scene, frame: string | undefined): boolean {
  const under = frameAt(point, scene);
  const step = under === frame ? undefined : stepAt(point, scene, under);
  return step !== undefined && step !== frame;
}

function showLooseEnd(
  session: FlowSession,
  canvas: CanvasHandle,
  pair: Pair,
  end: End,
  point: Position,
  mayLand: boolean,
): void {
  const scene = canvas.scene();
  const id = stepAt(point, scene, frameAround(scene, pair, end));
  const over =
    id !== undefined && mayLand && canConnect(currentPlacedFlow(session), { ...pair, [end]: id })
      ? scene.boxes.get(id)
      : undefined;
  const boxAt = (which: End): Box | undefined =>
    which === end ? (over ?? spanning(point, point)) : scene.boxes.get(pair[which]);
  const [from, to] = [boxAt('from'), boxAt('to')];
  if (!from || !to) return;
  const [out, into] = sidesBetween(from, to, scene.direction);
  const [start, finish] = [portOn(from, out), portOn(to, into)];
  motionStore(session).setState({
    drawn: { over, track: { start, end: finish, corners: courseBetween(start, finish) } },
  });
}
