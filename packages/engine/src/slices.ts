/** Work that stops often, so that its host can let other work through. Where it stops changes nothing in the result. */
export type Sliced<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
