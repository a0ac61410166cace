import type { Failure } from '@signalbox/conditions';
import { stopsOnFailure } from '@signalbox/graph';
import type { Execution } from '../machine/execution.ts';
import { earlierStop } from '../machine/view.ts';
import { exhaustion, isFailureWay, miss, type Way, waysBack, waysOnward } from './ways.ts';

export function isSetToStop({ step, frame }: Execution): boolean {
  return stopsOnFailure(step, frame.compiled.flow);
}

/** The Failure connections and backward paths that a failed step can still take. */
export function hasFailureWay(execution: Execution): boolean {
  return failureWays(execution).some((way) => !exhaustion(execution, way));
}

/** Keeps all that is downstream from running, and has the flow end as failed. */
export function stopAt(execution: Execution, failure: Failure): void {
  const { id: step, name, order, frame, node } = execution;
  const stop = { step, name, failure, order };
  for (const way of failureWays(execution)) {
    const spent = exhaustion(execution, way);
    if (spent) execution.record(way.id, spent);
  }
  frame.stop = earlierStop(frame.stop, stop);
  const reason = `"${name}" failed and took no Failure connection, so nothing after it runs.`;
  for (const link of node.outgoing) miss(execution, link, reason, stop);
}

function failureWays(execution: Execution): Way[] {
  return [...waysOnward(execution), ...waysBack(execution, 'back')].filter(isFailureWay);
}
