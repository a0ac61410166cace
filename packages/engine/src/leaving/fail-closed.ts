import type { Failure } from '@signalbox/conditions';
import type { Execution } from '../machine/execution.ts';
import type { Decision } from './decide.ts';
import { exhaustion, isFailureWay, waysOnward } from './ways.ts';

/** In a request run, an undecided condition stops its branch with `review`. Says whether it did. */
export function failsClosedAt(execution: Execution, { verdict, reason }: Decision): boolean {
  if (verdict !== 'undecided' || !execution.run.failsClosed) return false;
  execution.reach('review', `A condition at "${execution.name}" is undecided: ${reason}`);
  return true;
}

/** So does a failure, unless the designer drew a connection for it. */
export function failsClosedOn(execution: Execution, failure: Failure): boolean {
  if (!execution.run.failsClosed) return false;
  const isHandled = waysOnward(execution).some((way) => isFailureWay(way) && !exhaustion(execution, way));
  if (!isHandled) execution.reach('review', `"${execution.name}" failed: ${failure.error}`);
  return !isHandled;
}
