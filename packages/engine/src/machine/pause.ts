import type { Attempt } from '../calls.ts';
import type { Work } from './coroutines.ts';
import type { Execution } from './execution.ts';

/** Waits until the branch's clock says `until`. A time that has passed is no wait. */
export function* pauseUntil(execution: Execution, until: number, before?: Attempt): Work<void> {
  const seconds = (until - execution.now) / 1000;
  if (seconds > 0) yield* execution.ask({ kind: 'timer', until, seconds, ...(before && { before }) });
}

export function pauseFor(execution: Execution, seconds: number, before?: Attempt): Work<void> {
  return pauseUntil(execution, execution.now + Math.round(seconds * 1000), before);
}
