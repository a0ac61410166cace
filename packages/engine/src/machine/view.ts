import { Failure, textOf, type Value } from '@signalbox/conditions';
import { type Link, mergeInHalves, type Step } from '@signalbox/graph';
import type { BranchPad } from './branch-pad.ts';

/** One step's result, and the results that came before it. */
export interface Contribution {
  step: Step;
  result: Value;
  earlier: Contribution[];
}

/** What one branch knows. It travels with the work, which is why no step can see a parallel branch. */
export interface View {
  stm: BranchPad;
  previous: Value | undefined;
  /** The step that gave `previous` failed, or its last tool call did. */
  failed: boolean;
  trail: Contribution[];
  /** How many loop-backs the work has taken. */
  round: number;
}

/** A backward path that a step may take, and what is needed to enter its far end as before. */
export interface WayBack {
  link: Link;
  stm: BranchPad;
  waysBack: WayBack[];
}

export interface Arrival {
  /** Absent at the start. */
  link?: Link;
  view: View;
  waysBack: WayBack[];
}

/** What a step sees when all of `arrivals`, which are in the order of their connections, meet at it. */
export function meetingView(arrivals: Arrival[]): View {
  const views = arrivals.map((arrival) => arrival.view);
  const merged = mergeInHalves(views, (sum, view) => ({
    ...sum,
    stm: sum.stm.mergedWith(view.stm),
    round: Math.max(sum.round, view.round),
  }));
  // A connection out of a loop may have passed in several rounds. The last one counts.
  const latest = [...new Map(arrivals.map(({ link, view }) => [link, view])).values()];
  return {
    ...merged,
    previous: previousOf(latest.map((view) => view.previous)),
    failed: latest.every((view) => view.failed),
    trail: [...new Set(latest.flatMap((view) => view.trail))],
  };
}

function previousOf(results: (Value | undefined)[]): Value | undefined {
  const answers = results.filter((result) => result !== undefined && !(result instanceof Failure));
  if (results.length === 1 || answers.length === 0) return results.find((result) => result !== undefined);
  return answers.map(textOf).join('\n\n');
}
