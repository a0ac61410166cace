import type { Position } from '@signalbox/graph';
import type { PointerEvent } from 'react';
import { commit, currentBoard } from '../../../flow-ui/board/board.ts';
import { useMotion } from '../../../flow-ui/drawing/motion.ts';
import { type Box, spanning } from '../../../flow-ui/layout/box.ts';
import { stepAt } from '../../../flow-ui/scene/bounds.ts';
import type { Pair, Wire } from '../../../flow-ui/scene/wires.ts';
import { courseBetween } from '../../../flow-ui/tracks/course.ts';
import { portOn, sidesBetween } from '../../../flow-ui/tracks/ports.ts';
import { canConnect, connect, type Outlet, reconnect } from '../../editing/connect.ts';
import { pickNext } from '../../editing/picking.ts';
import type { Stage } from '../../editing/stage.ts';
import { followPointer } from './follow-pointer.ts';

type End = keyof Pair;

/** Drags a new connection out of a handle. Let go on a step it connects; on empty canvas it asks for the next step. */
export function drawConnection(press: PointerEvent, stage: Stage, outlet: Outlet): void {
  const pair = { from: outlet.from, to: outlet.from };
  // A slip that ends on the handle's own card is no wish for a loop: for that the pointer must leave it first.
  let hasLeft = false;
  followPointer(press, stage, {
    move(point) {
      hasLeft ||= stepAt(point, stage.scene()) !== outlet.from;
      showLooseEnd(stage, pair, 'to', point, hasLeft);
    },
    drop(point) {
      const to = stepAt(point, stage.scene());
      if (to === undefined) pickNext(outlet, point, { placeThere: true });
      else if (hasLeft) commit((board) => connect(board, outlet, to));
    },
  });
}

/** Drags one end of a connection to another step. */
export function dragEnd(press: PointerEvent, stage: Stage, wire: Wire, end: End): void {
  followPointer(press, stage, {
    move: (point) => showLooseEnd(stage, wire, end, point, true),
    drop(point) {
      const id = stepAt(point, stage.scene());
      if (id !== undefined) commit((board) => reconnect(board, wire.id, { from: wire.from, to: wire.to, [end]: id }));
    },
  });
}

function showLooseEnd(stage: Stage, pair: Pair, end: End, point: Position, mayLand: boolean): void {
  const scene = stage.scene();
  const id = stepAt(point, scene);
  const over =
    id !== undefined && mayLand && canConnect(currentBoard(), { ...pair, [end]: id }) ? scene.boxes.get(id) : undefined;
  const boxAt = (which: End): Box | undefined =>
    which === end ? (over ?? spanning(point, point)) : scene.boxes.get(pair[which]);
  const [from, to] = [boxAt('from'), boxAt('to')];
  if (!from || !to) return;
  const [out, into] = sidesBetween(from, to, scene.direction);
  const [start, finish] = [portOn(from, out), portOn(to, into)];
  useMotion.setState({ drawn: { over, track: { start, end: finish, corners: courseBetween(start, finish) } } });
}
