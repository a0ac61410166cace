import { ChevronsDownUp, ChevronsUpDown, Plus } from 'lucide-react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { commit } from '../../../flow-ui/placement/placed-flow.ts';
import type { Card } from '../../../flow-ui/scene/cards.ts';
import { useSession } from '../../../session/context.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { useCanvas } from '../../editing/canvas-handle.ts';
import { fold, resize } from '../../editing/frames.ts';
import { pickInside } from '../../editing/picking.ts';
import { resizeFrame } from '../gestures/resize-frame.ts';

/** React Flow would take these keys to select the frame. */
const keepKeys = (event: KeyboardEvent): unknown => ['Enter', ' '].includes(event.key) && event.stopPropagation();

/** What an editor can do on a frame itself: collapse it, resize it, and give it its first step. */
export function FrameControls({ card: { id, name, frame, isEmpty } }: { card: Card }): ReactNode {
  const session = useSession();
  const canvas = useCanvas();
  const isOpen = frame === 'open';
  const toggle = (click: MouseEvent): void => {
    click.stopPropagation();
    commit(session, (placed) => fold(placed, id));
  };
  const addFirst = (click: MouseEvent): void => {
    click.stopPropagation();
    const { right: x, top: y } = click.currentTarget.getBoundingClientRect();
    pickInside(session, id, canvas.screenToFlowPosition({ x, y }));
  };
  return (
    <>
      <IconButton
        icon={isOpen ? ChevronsDownUp : ChevronsUpDown}
        label={`${isOpen ? 'Collapse' : 'Expand'} ${name}`}
        className="nodrag absolute top-[22px] right-[6px]"
        onKeyDown={keepKeys}
        onClick={toggle}
      />
      {isOpen && isEmpty && (
        <div className="absolute inset-0 top-[72px] flex flex-col items-center justify-center gap-2 text-faint text-xs">
          Drag in the steps to run for each item
          <Button size="sm" icon={Plus} className="nodrag" onKeyDown={keepKeys} onClick={addFirst}>
            Add a step inside
          </Button>
        </div>
      )}
      {isOpen && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Resize ${name}`}
          title="Drag to resize, or double-click to fit its steps"
          className="frame-grip nodrag nopan"
          onPointerDown={(press) => resizeFrame(session, press, canvas, id)}
          onDoubleClick={() => commit(session, (placed) => resize(placed, id))}
        />
      )}
    </>
  );
}
