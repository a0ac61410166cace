import { measureElement, useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { isFollowing, stopFollowing } from './following-end.ts';

type Key = string | number;

/** To be spread on the row's `li`. */
export type RowProps = ComponentProps<'li'> & { 'data-index': number };

interface VirtualListProps<Item> {
  as: 'ol' | 'ul';
  label?: string;
  items: Item[];
  /** One for each item. Keep its identity while the items stay the same. */
  keys: Key[];
  /** Up to this many are all drawn, so that the browser's own search and a screen reader find them. */
  mostWhole: number;
  /** Of a usual row, in pixels. */
  rowHeight: number;
  /** Whenever this changes to something, the first item that passes `isSought` is brought into view. */
  sought?: string;
  isSought?(item: Item): boolean;
  children(item: Item, row: RowProps, key: Key): ReactNode;
}

/** Drawn while the list has no size, as behind another tab. */
const FIRST_ROWS = 30;

/**
 * A list of any length, in an ancestor that scrolls, is positioned and has `data-scroller`. Of a long one it draws the
 * rows in view, the one that last had the focus, and those that were clicked, so that what was opened stays open.
 */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { as: List, label, items, keys, mostWhole, rowHeight, sought, isSought = () => false, children } = props;
  const [list, setList] = useState<HTMLElement | null>(null);
  const [clicked, setClicked] = useState<ReadonlySet<Key>>(new Set());
  const [focused, setFocused] = useState<Key>();
  const scroller = list?.closest<HTMLElement>('[data-scroller]') ?? null;
  const count = items.length;
  const isLong = count > mostWhole;
  const scrollMargin = (isLong && list?.offsetTop) || 0;
  const virtualizer = useVirtualizer({
    count,
    enabled: scroller !== null,
    getScrollElement: () => scroller,
    getItemKey: useCallback((index: number) => keys[index] ?? index, [keys]),
    initialOffset: () => scroller?.scrollTop ?? 0,
    estimateSize: () => rowHeight,
    measureElement: (row, entry, of) => heightOf(row, entry, of) ?? rowHeight,
    scrollMargin,
    overscan: 12,
    useFlushSync: false,
  });
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = ({ end }) =>
    scroller !== null && !isFollowing(scroller) && end <= (virtualizer.scrollOffset ?? 0);

  const show = useEffectEvent((within: HTMLElement) => {
    // A row that was just clicked is in view already.
    const held = items[Number(list?.querySelector<HTMLElement>(':scope > :focus-within')?.dataset.index)];
    const index = held !== undefined && isSought(held) ? -1 : items.findIndex(isSought);
    if (index < 0) return;
    const before = within.scrollTop;
    if (isLong) virtualizer.scrollToIndex(index);
    else list?.children[index]?.scrollIntoView({ block: 'nearest' });
    if (within.scrollTop !== before) stopFollowing(within);
  });
  useEffect(() => {
    if (sought !== undefined && scroller) show(scroller);
  }, [sought, scroller]);

  const inView = virtualizer.getVirtualItems().map(({ index }) => index);
  const kept = isLong ? [...clicked, focused].map((key) => keys.indexOf(key as Key)).filter((index) => index >= 0) : [];
  const wanted = isLong && inView.length > 0 ? inView : upTo(isLong ? Math.min(FIRST_ROWS, count) : count);
  const indexes = [...new Set([...wanted, ...kept])].sort((a, b) => a - b);
  /** The height of the rows from one index up to another. */
  const heightBetween = (from: number, to: number): number => {
    if (from >= to) return 0;
    const [first, last] = [virtualizer.measurementsCache[from], virtualizer.measurementsCache[to - 1]];
    return first && last ? last.end - first.start : (to - from) * rowHeight;
  };
  return (
    <List
      ref={setList}
      aria-label={label}
      // Rows that scrolling brings in are no news.
      aria-live={isLong && !(scroller && isFollowing(scroller)) ? 'off' : undefined}
      className="flow-root [overflow-anchor:none]"
      style={{ paddingBottom: heightBetween((indexes.at(-1) ?? -1) + 1, count) }}
    >
      {indexes.map((index, place) => {
        const key = keys[index] as Key;
        const row: RowProps = {
          ref: scroller ? virtualizer.measureElement : undefined,
          'data-index': index,
          'aria-posinset': index + 1,
          'aria-setsize': count,
          style: { marginTop: heightBetween((indexes[place - 1] ?? -1) + 1, index) },
          onFocusCapture: () => setFocused(key),
          onClickCapture: () => setClicked((others) => (others.has(key) ? others : new Set(others).add(key))),
        };
        return children(items[index] as Item, row, key);
      })}
    </List>
  );
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** A hidden row measures nothing, so it keeps the height that it had. */
function heightOf(
  row: Element,
  entry: ResizeObserverEntry | undefined,
  virtualizer: Virtualizer<HTMLElement, Element>,
): number | undefined {
  return (
    measureElement(row, entry, virtualizer) || virtualizer.measurementsCache[virtualizer.indexFromElement(row)]?.size
  );
}
