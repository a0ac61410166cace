import type { Position } from '@signalbox/graph';
import type { DOMAttributes, DragEvent } from 'react';
import { boxAround, CARD } from '../../layout/box.ts';
import { addStep } from '../editing/add-step.ts';
import { commit, currentBoard } from '../editing/board.ts';
import { canInsert } from '../editing/insert.ts';
import { endMotion, useMotion } from '../motion.ts';
import { connectionAt } from '../scene/bounds.ts';
import type { Stage } from '../stage.ts';
import { alignment } from './guides.ts';

const GUIDE_REACH = 24;

/** Takes what is dragged from the toolbar: onto the canvas, or into a connection. */
export function entryDropHandlers(stage: Stage): Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDrop'> {
  const aim = (event: DragEvent): Position | undefined => {
    const { entry } = useMotion.getState();
    if (!entry) return undefined;
    event.preventDefault();
    const point = stage.screenToFlowPosition({ x: event.clientX, y: event.clientY });
    const card = boxAround(point, CARD.width, CARD.height);
    const { shift, guides } = alignment(card, [...stage.scene().boxes.values()], GUIDE_REACH);
    const near = connectionAt(point, stage.scene());
    useMotion.setState({
      guides,
      target: near !== undefined && canInsert(currentBoard(), near, entry.step) ? near : undefined,
    });
    return { x: card.x + shift.x, y: card.y + shift.y };
  };
  return {
    onDragOver: aim,
    onDrop(event) {
      const position = aim(event);
      const { entry, target } = useMotion.getState();
      endMotion();
      if (entry) commit((board) => addStep(board, entry, { position, into: target }));
    },
  };
}
