import type { Position } from '@signalbox/graph';
import type { PointerEvent as ReactPointerEvent } from 'react';
import { endMotion } from '../../../flow-ui/drawing/motion.ts';
import type { FlowSession } from '../../../session/session.ts';
import type { CanvasHandle } from '../../editing/canvas-handle.ts';

/** Points are in the flow's own space. */
interface Follower {
  move(point: Position): void;
  drop(point: Position): void;
}

const CLICK_SLACK = 4;
const EDGE = 32;

/** Follows a press until it is let go. The canvas pans when the pointer nears its edge, and Escape gives up. */
export function followPointer(
  session: FlowSession,
  press: ReactPointerEvent,
  canvas: CanvasHandle,
  { move, drop }: Follower,
): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let pointer: Position | undefined;
  const inFlow = (at: Position): Position => canvas.screenToFlowPosition(at, { snapToGrid: false });
  const stop = (): void => {
    listening.abort();
    endMotion(session);
  };
  const panAtEdge = (): void => {
    const frame = canvas.element()?.getBoundingClientRect();
    if (listening.signal.aborted || !pointer || !frame) return;
    const [x, y] = [pull(pointer.x, frame.left, frame.right), pull(pointer.y, frame.top, frame.bottom)];
    if (x || y) {
      canvas.panBy(x, y);
      move(inFlow(pointer));
    }
    requestAnimationFrame(panAtEdge);
  };
  const onMove = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!pointer && Math.hypot(x - press.clientX, y - press.clientY) < CLICK_SLACK) return;
    if (!pointer) requestAnimationFrame(panAtEdge);
    pointer = { x, y };
    move(inFlow(pointer));
  };
  const onUp = (): void => {
    stop();
    if (!pointer) return;
    swallowClick();
    drop(inFlow(pointer));
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), options);
}

function pull(at: number, least: number, most: number): number {
  return (Math.min(EDGE, Math.max(0, least + EDGE - at)) - Math.min(EDGE, Math.max(0, at - most + EDGE))) / 3;
}

/** The browser follows a drag with a click on whatever holds both its ends, which would change the selection. */
function swallowClick(): void {
  const swallow = (click: Event): void => click.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}
