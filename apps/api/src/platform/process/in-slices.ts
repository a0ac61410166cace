import { setImmediate } from 'node:timers/promises';
import type { Sliced } from '@signalbox/engine';

/** The longest that other requests wait for the processor, but for a single slow step. */
const SLICE_MS = 15;

/** Does as much of the work as fits in one slice of time, or comes before a wait. */
export function oneSliceOf<Result>(work: Sliced<Result>): ReturnType<Sliced<Result>['next']> {
  const until = performance.now() + SLICE_MS;
  for (;;) {
    const slice = work.next();
    if (slice.done || slice.value || performance.now() > until) return slice;
  }
}

/** Does all of the work, and lets other work through as it goes. */
export async function inSlices<Result>(work: Sliced<Result>): Promise<Result> {
  for (;;) {
    const slice = oneSliceOf(work);
    if (slice.done) return slice.value;
    await (slice.value ?? setImmediate());
  }
}
