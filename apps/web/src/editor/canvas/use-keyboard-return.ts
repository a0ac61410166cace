import { useEffect } from 'react';
import { useSession } from '../../session/context.ts';
import { type CanvasHandle, focusOn } from '../editing/canvas-handle.ts';

/** A cut, an undo or a closed panel can take away the element that had the keyboard. It comes back to the canvas. */
export function useKeyboardReturn(canvas: CanvasHandle): void {
  const session = useSession();
  useEffect(() => {
    let frame = 0;
    const stop = session.subscribe(({ selection }, before) => {
      if (selection === before.selection) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => focusOn(canvas, selection[0], { onlyIfLost: true }));
    });
    return () => {
      cancelAnimationFrame(frame);
      stop();
    };
  }, [session, canvas]);
}
