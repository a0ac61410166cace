import type { Position } from '@signalbox/graph';
import { type Box, boundsOf, centreOf } from '../../../flow-ui/layout/box.ts';

/** How far to shift `box` so that its middle is level with another's that is within `reach`, and the lines that show it. */
export function alignment(box: Box, others: Box[], reach: number): { shift: Position; guides: Box[] } {
  const centre = centreOf(box);
  const shift = { x: 0, y: 0 };
  const guides = (['x', 'y'] as const).flatMap((axis) => {
    const offsetOf = (other: Box): number => centreOf(other)[axis] - centre[axis];
    const near = others.filter((other) => Math.abs(offsetOf(other)) <= reach);
    const [nearest] = near.sort((a, b) => Math.abs(offsetOf(a)) - Math.abs(offsetOf(b)));
    if (!nearest) return [];
    shift[axis] = offsetOf(nearest);
    const span = boundsOf([box, ...near.filter((other) => offsetOf(other) === shift[axis])]);
    return { ...span, [axis]: centreOf(nearest)[axis], [axis === 'x' ? 'width' : 'height']: 0 };
  });
  return { shift, guides };
}
