import { type ReactNode, useRef } from 'react';

const LEAST = 120;
const KEY_STEPS: Record<string, number> = { ArrowUp: 32, ArrowDown: -32 };

/** The dock's top edge, which is dragged or moved with the arrow keys. */
export function DockGrip({ height, onChange }: { height: number; onChange(height: number): void }): ReactNode {
  const most = Math.round(innerHeight * 0.7);
  const resize = (to: number): void => onChange(Math.round(Math.max(LEAST, Math.min(most, to))));
  // Where the pointer would be for a dock of no height. Moves outrun renders, so none may count on the one before.
  const floor = useRef(0);
  return (
    <hr
      tabIndex={0}
      aria-label="Height of the dock"
      aria-valuemin={LEAST}
      aria-valuemax={most}
      aria-valuenow={height}
      className="absolute inset-x-0 -top-1 z-10 h-1.5 cursor-row-resize touch-none border-0 outline-none hover:bg-accent/40 focus-visible:bg-accent"
      onKeyDown={({ key }) => resize(height + (KEY_STEPS[key] ?? 0))}
      onPointerDown={({ currentTarget, pointerId, clientY }) => {
        floor.current = clientY + Math.min(most, height);
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={({ currentTarget: grip, pointerId, clientY }) =>
        grip.hasPointerCapture(pointerId) && resize(floor.current - clientY)
      }
    />
  );
}
