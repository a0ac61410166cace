type Trie = unknown[];

const BITS = 4;
const MASK = 2 ** BITS - 1;

/**
 * A map over a fixed set of keys that never changes. A write or a merge gives a new one that shares all that is
 * untouched, so neither costs more as a flow grows.
 */
export class KeyMap<Entry> {
  /** Every key that may be written, numbered from 0. */
  readonly numbers: ReadonlyMap<string, number>;
  private readonly shift: number;
  private readonly root: Trie;

  private constructor(numbers: ReadonlyMap<string, number>, shift: number, root: Trie) {
    this.numbers = numbers;
    this.shift = shift;
    this.root = root;
  }

  static empty<Entry>(numbers: ReadonlyMap<string, number>): KeyMap<Entry> {
    let shift = 0;
    while (numbers.size >>> shift > MASK) shift += BITS;
    return new KeyMap(numbers, shift, []);
  }

  get(key: string): Entry | undefined {
    const number = this.numbers.get(key);
    if (number === undefined) return undefined;
    let trie: Trie | undefined = this.root;
    for (let shift = this.shift; trie && shift > 0; shift -= BITS)
      trie = trie[(number >>> shift) & MASK] as Trie | undefined;
    return trie?.[number & MASK] as Entry | undefined;
  }

  with(key: string, entry: Entry): KeyMap<Entry> {
    const number = this.numbers.get(key);
    if (number === undefined) throw new RangeError(`"${key}" is not one of this map's keys`);
    return new KeyMap(this.numbers, this.shift, put(this.root, this.shift, number, entry));
  }

  /** `combine` is asked about each key whose entries differ. */
  mergedWith(other: KeyMap<Entry>, combine: (ours?: Entry, theirs?: Entry) => Entry | undefined): KeyMap<Entry> {
    const merge = (ours: Trie = [], theirs: Trie = [], shift: number): Trie =>
      Array.from({ length: Math.max(ours.length, theirs.length) }, (_, slot) => {
        const [one, two] = [ours[slot], theirs[slot]];
        if (one === two) return one;
        return shift === 0 ? combine(one as Entry, two as Entry) : merge(one as Trie, two as Trie, shift - BITS);
      });
    return new KeyMap(this.numbers, this.shift, merge(this.root, other.root, this.shift));
  }

  /** Has the entries of both, and shares all that it can with them. `pick` settles a key that each has its own entry for. */
  unitedWith(other: KeyMap<Entry>, pick: (ours: Entry, theirs: Entry) => Entry): KeyMap<Entry> {
    const unite = (ours: unknown, theirs: unknown, shift: number): unknown => {
      if (ours === theirs || ours === undefined || theirs === undefined) return ours ?? theirs;
      if (shift < 0) return pick(ours as Entry, theirs as Entry);
      const sides = [ours, theirs] as [Trie, Trie];
      const united = Array.from({ length: Math.max(sides[0].length, sides[1].length) }, (_, slot) =>
        unite(sides[0][slot], sides[1][slot], shift - BITS),
      );
      return sides.find((side) => united.every((part, slot) => part === side[slot])) ?? united;
    };
    return new KeyMap(this.numbers, this.shift, unite(this.root, other.root, this.shift) as Trie);
  }
}

function put(trie: Trie | undefined, shift: number, number: number, entry: unknown): Trie {
  const copy = trie ? trie.slice() : [];
  const slot = (number >>> shift) & MASK;
  copy[slot] = shift === 0 ? entry : put(copy[slot] as Trie | undefined, shift - BITS, number, entry);
  return copy;
}

/** Combines halves, so that merging n branches doesn't walk the growing sum n times. `items` must not be empty. */
export function mergeInHalves<Item>(items: Item[], combine: (first: Item, second: Item) => Item): Item {
  if (items.length <= 1) return items[0] as Item;
  const half = items.length >> 1;
  return combine(mergeInHalves(items.slice(0, half), combine), mergeInHalves(items.slice(half), combine));
}
