import type { Scratchpad, Value } from '@signalbox/conditions';
import type { KeyMap } from '@signalbox/graph';

/** Of two writes to a key, the higher `order` stands, or else the later. No `value` means that it was cleared. */
export interface Write {
  value: Value | undefined;
  order: number;
  sequence: number;
}

const NO_MARKS: readonly number[] = [];

/** The scratchpad as one branch sees it. It never changes: a write or a meeting gives a new one. */
export class BranchScratchpad implements Scratchpad {
  readonly writes: KeyMap<Write>;
  /** A watcher's, by its own numbering. They go wherever writes do, and where branches meet the higher stands. */
  readonly marks: readonly number[];

  constructor(writes: KeyMap<Write>, marks = NO_MARKS) {
    this.writes = writes;
    this.marks = marks;
  }

  get(key: string): Value | undefined {
    return this.writes.get(key)?.value;
  }

  keys(): string[] {
    return [...this.writes.numbers.keys()].filter((key) => this.get(key) !== undefined);
  }

  with(key: string, write: Write): BranchScratchpad {
    return new BranchScratchpad(this.writes.with(key, write), this.marks);
  }

  withMark(place: number, mark: number): BranchScratchpad {
    const alone = Array.from({ length: place + 1 }, (_, at) => (at === place ? mark : 0));
    return new BranchScratchpad(this.writes, higher(this.marks, alone));
  }

  mergedWith(other: BranchScratchpad): BranchScratchpad {
    if (other === this) return this;
    return new BranchScratchpad(this.writes.unitedWith(other.writes, standing), higher(this.marks, other.marks));
  }
}

function higher(one: readonly number[], other: readonly number[]): readonly number[] {
  if (one === other) return one;
  return (one.length > other.length ? one : other).map((_, at) => Math.max(one[at] ?? 0, other[at] ?? 0));
}

function standing(one: Write, other: Write): Write {
  return (one.order - other.order || one.sequence - other.sequence) > 0 ? one : other;
}
