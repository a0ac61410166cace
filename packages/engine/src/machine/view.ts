import { Failure, textOf, type Value } from '@signalbox/conditions';
import { type Link, mergeInHalves, RUN_LIMITS, type Step } from '@signalbox/graph';
import { sizeOf, VALUE_TOO_LARGE } from '../limits.ts';
import type { BranchScratchpad } from './branch-scratchpad.ts';
import type { Clock } from './clock.ts';
import type { LoopCounts } from './loop-counts.ts';

/** One step's result, and the results that came before it. */
export interface Contribution {
  step: Step;
  /** What a model is told it is, if not the step's name. */
  title?: string;
  result: Value;
  earlier: Contribution[];
}

/** A failure under `onFailure: stop` that took no Failure connection. */
export interface Stop {
  /** As events show it. */
  step: string;
  name: string;
  failure: Failure;
  /** Of several, the lowest is told of, so that timing doesn't choose. */
  order: number;
}

export function describeStop({ name, failure }: Stop): string {
  return `"${name}" failed: ${failure.error}`;
}

export function earlierStop(one: Stop | undefined, other: Stop | undefined): Stop | undefined {
  return one && other && other.order < one.order ? other : (one ?? other);
}

/** What the steps upstream have written. It goes along every link, also those that no work takes. */
export interface Upstream extends Clock {
  stm: BranchScratchpad;
  /** How many loop-backs were taken on the way. */
  round: number;
  /** Only where no work goes. It keeps every step downstream from running, a meeting too. */
  stop?: Stop;
}

/** What one branch knows. It travels with the work, which is why no step can see a parallel branch. */
export interface View extends Upstream {
  previous: Value | undefined;
  /** The step that gave `previous` failed, or its last tool call did. */
  failed: boolean;
  trail: Contribution[];
  counts: LoopCounts;
}

/** A backward path that a step may take, and what is needed to enter its far end as before. */
export interface WayBack {
  link: Link;
  stm: BranchScratchpad;
  waysBack: WayBack[];
}

export interface Arrival {
  /** Absent at the start. */
  link?: Link;
  view: View;
  waysBack: WayBack[];
}

/** `parts` must not be empty. */
export function mergedUpstream(parts: Upstream[]): Upstream {
  return mergeInHalves(parts, (one, other) => ({
    stm: one.stm.mergedWith(other.stm),
    round: Math.max(one.round, other.round),
    now: Math.max(one.now, other.now),
    stop: earlierStop(one.stop, other.stop),
  }));
}

/**
 * What a step sees when all of `arrivals`, which are in the order of their connections, meet at it. `missed` came along
 * its other links.
 */
export function meetingView(arrivals: Arrival[], missed: Upstream[]): View {
  const views = arrivals.map((arrival) => arrival.view);
  const { stm, round, now } = mergedUpstream([...views, ...missed]);
  if (views.length === 1) return { ...(views[0] as View), stm, round, now };
  // A connection out of a loop may have passed in several rounds. The last one counts.
  const latest = [...new Map(arrivals.map(({ link, view }) => [link, view])).values()];
  return {
    stm,
    round,
    now,
    counts: mergeInHalves(
      views.map((view) => view.counts),
      (one, other) => one.mergedWith(other),
    ),
    previous: previousOf(latest.map((view) => view.previous)),
    failed: latest.every((view) => view.failed),
    trail: [...new Set(latest.flatMap((view) => view.trail))],
  };
}

function previousOf(results: (Value | undefined)[]): Value | undefined {
  const answers = results.filter((result) => result !== undefined && !(result instanceof Failure));
  if (results.length === 1 || answers.length === 0) return results.find((result) => result !== undefined);
  const size = answers.reduce((sum: number, answer) => sum + sizeOf(answer), 0);
  return size > RUN_LIMITS.valueBytes ? new Failure(VALUE_TOO_LARGE) : answers.map(textOf).join('\n\n');
}
