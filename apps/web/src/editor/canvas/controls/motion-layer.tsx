import { ViewportPortal } from '@xyflow/react';
import type { ReactNode } from 'react';
import { useMotion } from '../../../flow-ui/drawing/motion.ts';
import { grown } from '../../../flow-ui/layout/box.ts';
import { headPath, roundedPath } from '../../../flow-ui/tracks/paths.ts';

/** The guides of a drag, a frame's new size, and the connection that is being drawn. */
export function MotionLayer(): ReactNode {
  const guides = useMotion((motion) => motion.guides);
  const drawn = useMotion((motion) => motion.drawn);
  const outline = useMotion((motion) => motion.outline);
  if (!guides?.length && !drawn && !outline) return null;
  return (
    <ViewportPortal>
      <svg aria-hidden className="pointer-events-none absolute z-1001 size-px overflow-visible fill-none stroke-accent">
        {guides?.map(({ x, y, width, height }) => (
          <path
            key={width === 0 ? 'upright' : 'level'}
            data-guide
            d={`M${x},${y}l${width},${height}`}
            strokeDasharray="4 3"
          />
        ))}
        {outline && <rect {...outline} rx={12} strokeWidth={2} strokeDasharray="6 4" />}
        {drawn?.over && <rect {...grown(drawn.over, 2)} rx={14} strokeWidth={2} />}
        {drawn && <path d={roundedPath(drawn.track.corners)} strokeWidth={2} />}
        {drawn && <path d={headPath('arrow', drawn.track.end)} className="fill-accent" />}
      </svg>
    </ViewportPortal>
  );
}
