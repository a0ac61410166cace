import { useLayoutEffect, useMemo, useRef } from 'react';

type Identified = { id: string };

/** Compares two objects of one shape, member by member. */
export function sameMembers<T extends object>(a: T, b: T): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * Gives back the earlier item for each that is unchanged, and the earlier list if all are. One edit then redraws
 * one card, and skips the work that hangs on a list that didn't change.
 */
export function useStable<T extends Identified>(items: T[], same: (a: T, b: T) => boolean = sameMembers): T[] {
  // Only what was drawn is remembered: React drops a deferred render when the next keystroke comes.
  const drawn = useRef(items);
  const stable = useMemo(() => reusing(drawn.current, items, same), [items, same]);
  useLayoutEffect(() => {
    drawn.current = stable;
  }, [stable]);
  return stable;
}

/** Gives back the earlier map for as long as its entries are the same. */
export function useStableMap(map: ReadonlyMap<string, string>): ReadonlyMap<string, string> {
  const entries = useStable(useMemo(() => [...map].map(([id, value]) => ({ id, value })), [map]));
  return useMemo(() => new Map(entries.map(({ id, value }) => [id, value])), [entries]);
}

function reusing<T extends Identified>(kept: T[], items: T[], same: (a: T, b: T) => boolean): T[] {
  if (kept === items) return kept;
  let byId: Map<string, T> | undefined;
  const next = items.map((item, at) => {
    if (kept[at]?.id !== item.id) byId ??= new Map(kept.map((it) => [it.id, it]));
    const before = byId ? byId.get(item.id) : kept[at];
    return before && same(before, item) ? before : item;
  });
  return next.length === kept.length && next.every((item, at) => item === kept[at]) ? kept : next;
}
