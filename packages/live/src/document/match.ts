/** What an item is known by. Undefined matches nothing. */
export type Likeness<Item> = (item: Item, at: number, side: 'before' | 'after') => unknown;

/** For each item of `after`, the index in `before` of the item that it was. Each likeness takes what the earlier left. */
export function matchItems<Item>(before: Item[], after: Item[], likenesses: Likeness<Item>[]): (number | undefined)[] {
  const matches: (number | undefined)[] = after.map((item, at) => (item === before[at] ? at : undefined));
  const isTaken = before.map((_, at) => matches[at] === at);
  for (const likeness of [(item: Item) => item, ...likenesses] as Likeness<Item>[]) {
    if (!matches.includes(undefined)) break;
    const free = new Map<unknown, number[]>();
    for (let at = before.length - 1; at >= 0; at--) {
      const sign = isTaken[at] ? undefined : likeness(before[at] as Item, at, 'before');
      if (sign !== undefined && !free.get(sign)?.push(at)) free.set(sign, [at]);
    }
    for (let at = 0; at < after.length; at++) {
      if (matches[at] !== undefined) continue;
      const match = free.get(likeness(after[at] as Item, at, 'after'))?.pop();
      if (match !== undefined) [matches[at], isTaken[match]] = [match, true];
    }
  }
  return matches;
}

/** For items with no id: the same content, or else the same name, or else the same place in a list as long. */
export function matchByContent(before: unknown[], after: unknown[]): (number | undefined)[] {
  return matchItems(before, after, [
    (item) => JSON.stringify(item),
    (item) => Object(item).name,
    // A fork never becomes a review's stage, so that no merge gives half of each.
    (item, at) =>
      before.length === after.length && typeof item === 'object' ? `${at} ${'if' in Object(item)}` : undefined,
  ]);
}
