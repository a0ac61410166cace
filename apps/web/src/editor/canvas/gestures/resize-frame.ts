import type { Position } from '@signalbox/graph';
import type { PointerEvent } from 'react';
import { motionStore } from '../../../flow-ui/drawing/motion.ts';
import { after, type Change, commit, currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import type { FlowSession } from '../../../session/session.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { resize } from '../../editing/frames.ts';
import { followPointer } from './follow-pointer.ts';

/** Drags a frame's far corner. An outline shows the size that it will have, which is never less than its steps need. */
export function resizeFrame(session: FlowSession, press: PointerEvent, canvas: CanvasHandle, id: string): void {
  const changeTo = (corner: Position): Change | undefined => resize(currentPlacedFlow(session), id, corner);
  followPointer(session, press, canvas, {
    move(corner) {
      const outline = after(currentPlacedFlow(session), changeTo(corner)?.edits ?? []).boxes.get(id);
      motionStore(session).setState({ outline });
    },
    drop: (corner) => commit(session, () => changeTo(corner)),
  });
}
