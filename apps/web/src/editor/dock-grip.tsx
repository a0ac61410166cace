import type { ReactNode } from 'react';

const LEAST = 120;
const KEY_STEPS: Record<string, number> = { ArrowUp: 32, ArrowDown: -32 };

/** The dock's top edge, which is dragged or moved with the arrow keys. */
export function DockGrip({ height, onChange }: { height: number; onChange(height: number): void }): ReactNode {
  const most = Math.round(innerHeight * 0.7);
  const grow = (by: number): void => onChange(Math.round(Math.max(LEAST, Math.min(most, height + by))));
  return (
    <hr
      tabIndex={0}
      aria-label="Height of the dock"
      aria-valuemin={LEAST}
      aria-valuemax={most}
      aria-valuenow={height}
      className="absolute inset-x-0 -top-1 z-10 h-1.5 cursor-row-resize touch-none border-0 outline-none hover:bg-accent/40 focus-visible:bg-accent"
      onKeyDown={({ key }) => grow(KEY_STEPS[key] ?? 0)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget: grip, pointerId, clientY }) =>
        grip.hasPointerCapture(pointerId) && grow(grip.getBoundingClientRect().top - clientY)
      }
    />
  );
}
