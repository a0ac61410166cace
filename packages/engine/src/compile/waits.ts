import { type FlowShape, pathIdOf, repeatLimitOf, type StepNode } from '@signalbox/graph';

/** All the loop-backs and backward paths that point at one step. */
export interface Loop {
  head: StepNode;
  tails: StepNode[];
  /** The ids of those of its connections and backward paths that have a repeat limit. */
  limited: string[];
}

/** Where work can be held: at a step or, with `loop`, at the gate where that loop's next round is gathered. */
export interface WaitPoint {
  node: StepNode;
  loop?: Loop;
}

/** Who must wait for whom. Work that would have to go round a loop that the waiter is part of is not waited for. */
export class Waits {
  readonly shape: FlowShape;
  /** The ids of the loop-backs that have a repeat limit, numbered from 0. */
  readonly limitedLoopBacks = new Map<string, number>();
  private readonly loopsByHead = new Map<StepNode, Loop>();
  private readonly loopsAhead = new Map<StepNode, Loop[]>();
  private readonly meetings = new Set<StepNode>();

  constructor(shape: FlowShape) {
    this.shape = shape;
    for (const node of shape.nodes) {
      const loopBacks = node.incoming.filter((link) => link.loopsBack);
      const tails = loopBacks.map((link) => link.from);
      const limited = loopBacks.filter((link) => repeatLimitOf(link) !== undefined).map(pathIdOf);
      for (const id of limited)
        if (!this.limitedLoopBacks.has(id)) this.limitedLoopBacks.set(id, this.limitedLoopBacks.size);
      if (tails.length > 0) this.loopsByHead.set(node, { head: node, tails, limited });
      if (node.incoming.length - tails.length > 1) this.meetings.add(node);
    }
  }

  loopAt(head: StepNode): Loop | undefined {
    return this.loopsByHead.get(head);
  }

  isMeeting(node: StepNode): boolean {
    return this.meetings.has(node);
  }

  /** Whether the work at `source` can still arrive at `waiter`. */
  feeds(source: WaitPoint, waiter: WaitPoint): boolean {
    if (source.loop && this.holds(source.loop, waiter.node)) return false;
    const reached = new Set([source.node]);
    for (const node of reached) {
      if (waiter.loop ? this.leadsBack(node, waiter.loop) : this.isEarlier(node, waiter.node)) return true;
      for (const loop of this.loopsAheadOf(node)) if (!this.holds(loop, waiter.node)) reached.add(loop.head);
    }
    return false;
  }

  /** The loops that work at `node` can go round, but for those whose head it would reach anyway. */
  private loopsAheadOf(node: StepNode): Loop[] {
    let loops = this.loopsAhead.get(node);
    if (!loops) {
      loops = [...this.loopsByHead.values()].filter(
        (loop) => this.leadsBack(node, loop) && !this.isEarlier(node, loop.head),
      );
      this.loopsAhead.set(node, loops);
    }
    return loops;
  }

  private holds(loop: Loop, node: StepNode): boolean {
    return node === loop.head || (this.isEarlier(loop.head, node) && this.leadsBack(node, loop));
  }

  private leadsBack(node: StepNode, loop: Loop): boolean {
    return loop.tails.some((tail) => tail === node || this.isEarlier(node, tail));
  }

  private isEarlier(node: StepNode, than: StepNode): boolean {
    return node.rank < than.rank && this.shape.earlierThan(than).has(node.index);
  }
}
