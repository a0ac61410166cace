import type { Side } from '@signalbox/graph';

/** The arrow key for each side, and how a command's label says it. */
export const ARROWS: Record<Side, { key: string; toward: string; beyond: string }> = {
  top: { key: 'ArrowUp', toward: 'up', beyond: 'above' },
  right: { key: 'ArrowRight', toward: 'right', beyond: 'to the right' },
  bottom: { key: 'ArrowDown', toward: 'down', beyond: 'below' },
  left: { key: 'ArrowLeft', toward: 'left', beyond: 'to the left' },
};
