import { fitsInBody, type Position } from '@signalbox/graph';
import type { DOMAttributes, DragEvent } from 'react';
import { endMotion, motionStore } from '../../../flow-ui/drawing/motion.ts';
import { boxAround, CARD } from '../../../flow-ui/layout/box.ts';
import { commit, currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { connectionAt, frameAt } from '../../../flow-ui/scene/bounds.ts';
import type { FlowSession } from '../../../session/session.ts';
import { addStep } from '../../editing/add-step.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';
import { canInsert } from '../../editing/insert.ts';
import { alignment } from './guides.ts';

const GUIDE_REACH = 24;

/** Takes what is dragged from the toolbar: onto the canvas, into a frame, or into a connection. */
export function entryDropHandlers(
  session: FlowSession,
  canvas: CanvasHandle,
): Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDrop'> {
  const aim = (event: DragEvent): Position | undefined => {
    const { entry } = motionStore(session).getState();
    if (!entry) return undefined;
    const point = canvas.screenToFlowPosition({ x: event.clientX, y: event.clientY });
    const card = boxAround(point, CARD.width, CARD.height);
    const { shift, guides } = alignment(card, [...canvas.scene().boxes.values()], GUIDE_REACH);
    const into = frameAt(point, canvas.scene());
    // Not to be dropped here, as the pointer then shows.
    if (into !== undefined && !fitsInBody(entry.step)) return undefined;
    event.preventDefault();
    const near = connectionAt(point, canvas.scene(), into);
    motionStore(session).setState({
      guides,
      into,
      target: near !== undefined && canInsert(currentPlacedFlow(session), near, entry.step) ? near : undefined,
    });
    return { x: card.x + shift.x, y: card.y + shift.y };
  };
  return {
    onDragOver: aim,
    onDrop(event) {
      const position = aim(event);
      const { entry, target, into } = motionStore(session).getState();
      endMotion(session);
      if (entry && position)
        commit(session, (placed) => addStep(placed, entry, { position, into: target, inside: into }));
    },
  };
}
