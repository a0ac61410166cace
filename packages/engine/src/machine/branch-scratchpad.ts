import type { Scratchpad, Value } from '@signalbox/conditions';
import type { KeyMap } from '@signalbox/graph';

/** Of two writes to a key, the higher `order` stands, or else the later. No `value` means that it was cleared. */
export interface Write {
  value: Value | undefined;
  order: number;
  sequence: number;
}

/** The scratchpad as one branch sees it. It never changes: a write or a meeting gives a new one. */
export class BranchScratchpad implements Scratchpad {
  readonly writes: KeyMap<Write>;

  constructor(writes: KeyMap<Write>) {
    this.writes = writes;
  }

  get(key: string): Value | undefined {
    return this.writes.get(key)?.value;
  }

  keys(): string[] {
    return [...this.writes.numbers.keys()].filter((key) => this.get(key) !== undefined);
  }

  with(key: string, write: Write): BranchScratchpad {
    return new BranchScratchpad(this.writes.with(key, write));
  }

  mergedWith(other: BranchScratchpad): BranchScratchpad {
    return other === this ? this : new BranchScratchpad(this.writes.unitedWith(other.writes, standing));
  }
}

function standing(one: Write, other: Write): Write {
  return (one.order - other.order || one.sequence - other.sequence) > 0 ? one : other;
}
