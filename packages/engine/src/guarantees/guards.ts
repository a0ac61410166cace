import { Failure, type Value } from '@signalbox/conditions';
import { type Claim, definitionOf, isBackward, type Link, type Step, withoutItems } from '@signalbox/graph';
import type { BranchScratchpad } from '../machine/branch-scratchpad.ts';
import type { Execution } from '../machine/execution.ts';
import type { Frame } from '../machine/frame.ts';
import type { Watcher } from '../machine/watcher.ts';

export type GuardedClaim = Extract<Claim, { kind: 'guarded' }>;

interface Inside {
  permit: number;
  used: number[];
}

/** Whether a step counts for `after` only if it approves. */
export function mustApprove(step: Step): boolean {
  return definitionOf(step).exits?.includes('approved') ?? false;
}

/**
 * Follows one claim that a step is guarded. Each time that something in `after` happens is a permit, numbered in order.
 * The latest travels as a mark on the scratchpad, so it gets to just the steps downstream.
 */
export class Guard implements Watcher {
  /** The first execution that had no permit, and didn't meet `requires`. */
  unguarded: { step: string; execution: number } | undefined;
  private readonly claim: GuardedClaim;
  private readonly after: Set<string>;
  private readonly place: number;
  private permits = 0;
  /** The permits that the step has had in each flow or item. Items don't use up each other's. */
  private readonly used = new WeakMap<Frame, Set<number>>();
  /** What has happened inside a For each or a called flow. It counts outside once that has finished. */
  private readonly inside = new WeakMap<Execution, Inside>();

  /** `place` is that of its mark. */
  constructor(claim: GuardedClaim, place: number) {
    this.claim = claim;
    this.after = new Set(claim.after);
    this.place = place;
  }

  started(execution: Execution): void {
    if (this.unguarded || withoutItems(execution.id) !== this.claim.step) return;
    const callers = callersOf(execution);
    const levels = [execution, ...callers];
    const permit = Math.max(...levels.map(({ stm }) => stm.marks[this.place] ?? 0));
    const isUsed = permit === 0 || levels.some(({ frame }) => this.used.get(frame)?.has(permit));
    this.use(execution.frame, permit);
    for (const caller of callers) this.insideOf(caller).used.push(permit);
    if (isUsed && !this.meetsRequires(execution)) this.unguarded = { step: execution.id, execution: execution.number };
  }

  finished(execution: Execution, result: Value | undefined): void {
    const inside = this.inside.get(execution);
    if (inside) {
      for (const permit of inside.used) this.use(execution.frame, permit);
      execution.stm = execution.stm.withMark(this.place, inside.permit);
    }
    if (!this.after.has(withoutItems(execution.id))) return;
    const counts = mustApprove(execution.step) ? result === 'approved' : !(result instanceof Failure);
    if (counts) execution.stm = this.withPermit(execution, execution.stm);
  }

  passed(execution: Execution, link: Link, stm: BranchScratchpad): BranchScratchpad {
    const id = link.connection && !isBackward(link) && withoutItems(execution.frame.prefix + link.connection.id);
    return id && this.after.has(id) ? this.withPermit(execution, stm) : stm;
  }

  private meetsRequires(execution: Execution): boolean {
    const { requires } = this.claim;
    return requires !== undefined && execution.frame.compiled.check(requires).decide(execution).verdict === 'true';
  }

  private withPermit(execution: Execution, stm: BranchScratchpad): BranchScratchpad {
    const permit = ++this.permits;
    for (const caller of callersOf(execution)) this.insideOf(caller).permit = permit;
    return stm.withMark(this.place, permit);
  }

  private use(frame: Frame, permit: number): void {
    this.used.set(frame, (this.used.get(frame) ?? new Set<number>()).add(permit));
  }

  private insideOf(caller: Execution): Inside {
    const inside = this.inside.get(caller) ?? { permit: 0, used: [] };
    this.inside.set(caller, inside);
    return inside;
  }
}

/** One watcher that stands for all. */
export function together(guards: Guard[]): Watcher {
  return {
    started(execution) {
      for (const guard of guards) guard.started(execution);
    },
    finished(execution, result) {
      for (const guard of guards) guard.finished(execution, result);
    },
    passed: (execution, link, stm) => guards.reduce((marked, guard) => guard.passed(execution, link, marked), stm),
  };
}

/** The For each and `flow` steps that an execution is inside, innermost first. */
function callersOf({ frame }: Execution): Execution[] {
  const callers: Execution[] = [];
  for (let caller = frame.options.caller; caller; caller = caller.frame.options.caller) callers.push(caller);
  return callers;
}
