import { KeyMap } from '@signalbox/graph';

/** Of two counts for a connection, that with the higher `order` stands, so that a fresh start beats an old count. */
interface Passes {
  count: number;
  order: number;
}

/** How far one branch has got in its loops. It travels with the work, so that a faster branch can't use up a limit. */
export class LoopCounts {
  /** Steps on loops, since the user's message number `heard`. */
  private readonly steps: number;
  private readonly heard: number;
  private readonly passes: KeyMap<Passes>;

  private constructor(steps: number, heard: number, passes: KeyMap<Passes>) {
    this.steps = steps;
    this.heard = heard;
    this.passes = passes;
  }

  /** `loopBacks` numbers the ids of the connections whose passes are counted here. */
  static none(loopBacks: ReadonlyMap<string, number>): LoopCounts {
    return new LoopCounts(0, 0, KeyMap.empty(loopBacks));
  }

  /** Each message from the user starts the count afresh. */
  stepsSince(heard: number): number {
    return heard === this.heard ? this.steps : 0;
  }

  withStep(heard: number): LoopCounts {
    return new LoopCounts(this.stepsSince(heard) + 1, heard, this.passes);
  }

  passesOf(connectionId: string): number {
    return this.passes.get(connectionId)?.count ?? 0;
  }

  withPasses(connectionId: string, count: number, order: number): LoopCounts {
    return new LoopCounts(this.steps, this.heard, this.passes.with(connectionId, { count, order }));
  }

  mergedWith(other: LoopCounts): LoopCounts {
    if (other === this) return this;
    const heard = Math.max(this.heard, other.heard);
    const steps = Math.max(this.stepsSince(heard), other.stepsSince(heard));
    return new LoopCounts(steps, heard, this.passes.unitedWith(other.passes, later));
  }
}

function later(one: Passes, other: Passes): Passes {
  return (one.order - other.order || one.count - other.count) > 0 ? one : other;
}
