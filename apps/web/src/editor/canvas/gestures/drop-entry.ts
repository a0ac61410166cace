import type { Position } from '@signalbox/graph';
import type { DOMAttributes, DragEvent } from 'react';
import { commit, currentBoard } from '../../../flow-ui/board/board.ts';
import { endMotion, useMotion } from '../../../flow-ui/drawing/motion.ts';
import { boxAround, CARD } from '../../../flow-ui/layout/box.ts';
import { connectionAt } from '../../../flow-ui/scene/bounds.ts';
import { addStep } from '../../editing/add-step.ts';
import { canInsert } from '../../editing/insert.ts';
import type { Stage } from '../../editing/stage.ts';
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
