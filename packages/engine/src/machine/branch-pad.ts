import type { Scratchpad, Value } from '@signalbox/conditions';

/** Of two writes to a key, the higher `order` stands, or else the later. No `value` means that it was cleared. */
export interface Write {
  value: Value | undefined;
  order: number;
  sequence: number;
}

type Trie = (Trie | Write | undefined)[];

const BITS = 4;
const MASK = 2 ** BITS - 1;

/**
 * The scratchpad as one branch sees it. It never changes: a write or a meeting gives a new one that shares all
 * that is untouched, so neither costs more as the flow grows.
 */
export class BranchPad implements Scratchpad {
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly shift: number;
  private readonly root: Trie;

  private constructor(numbers: ReadonlyMap<string, number>, shift: number, root: Trie) {
    this.numbers = numbers;
    this.shift = shift;
    this.root = root;
  }

  /** `numbers` numbers every key that may be written. */
  static empty(numbers: ReadonlyMap<string, number>): BranchPad {
    let shift = 0;
    while (numbers.size >>> shift > MASK) shift += BITS;
    return new BranchPad(numbers, shift, []);
  }

  get(key: string): Value | undefined {
    return this.lastWrite(key)?.value;
  }

  keys(): string[] {
    return [...this.numbers.keys()].filter((key) => this.get(key) !== undefined);
  }

  lastWrite(key: string): Write | undefined {
    const number = this.numbers.get(key);
    if (number === undefined) return undefined;
    let trie: Trie | undefined = this.root;
    for (let shift = this.shift; trie && shift > 0; shift -= BITS)
      trie = trie[(number >>> shift) & MASK] as Trie | undefined;
    return trie?.[number & MASK] as Write | undefined;
  }

  with(key: string, write: Write): BranchPad {
    const number = this.numbers.get(key);
    if (number === undefined) throw new Error(`No step is defined to write "${key}"`);
    return new BranchPad(this.numbers, this.shift, put(this.root, this.shift, number, write));
  }

  mergedWith(other: BranchPad): BranchPad {
    return new BranchPad(this.numbers, this.shift, merge(this.root, other.root, this.shift));
  }
}

function put(trie: Trie | undefined, shift: number, number: number, write: Write): Trie {
  const copy = trie ? trie.slice() : [];
  const slot = (number >>> shift) & MASK;
  copy[slot] = shift === 0 ? write : put(copy[slot] as Trie | undefined, shift - BITS, number, write);
  return copy;
}

function merge(ours: Trie, theirs: Trie, shift: number): Trie {
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, slot) => {
    const [one, other] = [ours[slot], theirs[slot]];
    if (!one || !other || one === other) return one ?? other;
    return shift === 0 ? standing(one as Write, other as Write) : merge(one as Trie, other as Trie, shift - BITS);
  });
}

function standing(one: Write, other: Write): Write {
  return (one.order - other.order || one.sequence - other.sequence) > 0 ? one : other;
}
