/**
 * Work that stops often, so that its host can let other work through. Where it stops changes nothing in the result.
 * Where it stops with a promise, it goes on only once that has settled.
 */
export type Sliced<Result> = Generator<Promise<void> | undefined, Result, void>;

/** For work that was given nothing to wait for. */
export function atOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (slice.value) throw new TypeError('This work waits for a promise, and needs `toTheEnd`');
  }
}

export async function toTheEnd<Result>(work: Sliced<Result>): Promise<Result> {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (slice.value) await slice.value;
  }
}

/** `await`, for sliced work. */
export function* awaited<Result>(promise: Promise<Result>): Sliced<Result> {
  let settled: PromiseSettledResult<Result> | undefined;
  yield Promise.allSettled([promise]).then((results) => {
    [settled] = results;
  });
  if (settled?.status !== 'fulfilled') throw settled?.reason;
  return settled.value;
}
