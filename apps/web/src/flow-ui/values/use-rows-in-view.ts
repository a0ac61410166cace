import { useVirtualizer } from '@tanstack/react-virtual';
import type { RefObject } from 'react';

/** Up to this many are all drawn, so that the browser's own search and a screen reader find them. */
export const MOST_DRAWN = 200;
const ROW_HEIGHT = 22;

interface RowsInView {
  indexes: number[];
  /** The height of the rows that are not drawn. */
  above: number;
  below: number;
  /** The `ref` of each row, which also needs a `data-index`. */
  measure?: (row: Element | null) => void;
  reveal(index: number): void;
}

/** Which of a list's rows to draw. */
export function useRowsInView(count: number, scroller: RefObject<HTMLElement | null>): RowsInView {
  const isLong = count > MOST_DRAWN;
  const virtualizer = useVirtualizer({
    count,
    enabled: isLong,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    useFlushSync: false,
  });
  const reveal = (index: number): void => {
    const drawn = scroller.current?.querySelector(`[data-index="${index}"]`);
    if (drawn) drawn.scrollIntoView({ block: 'nearest' });
    else virtualizer.scrollToIndex(index);
  };
  if (!isLong) return { indexes: Array.from({ length: count }, (_, index) => index), above: 0, below: 0, reveal };
  const items = virtualizer.getVirtualItems();
  return {
    indexes: items.map(({ index }) => index),
    above: items[0]?.start ?? 0,
    below: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
    measure: virtualizer.measureElement,
    reveal,
  };
}
