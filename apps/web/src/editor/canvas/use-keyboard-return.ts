import { useEffect } from 'react';
import { useEditor } from '../../session/store.ts';
import { focusOn, type Stage } from '../editing/stage.ts';

/** A cut, an undo or a closed panel can take away the element that had the keyboard. It comes back to the canvas. */
export function useKeyboardReturn(stage: Stage): void {
  useEffect(() => {
    let frame = 0;
    const stop = useEditor.subscribe(({ selection }, before) => {
      if (selection === before.selection) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => focusOn(stage, selection[0], { onlyIfLost: true }));
    });
    return () => {
      cancelAnimationFrame(frame);
      stop();
    };
  }, [stage]);
}
