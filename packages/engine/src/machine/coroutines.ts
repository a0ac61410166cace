import type { Sliced } from '../slices.ts';

/** Work that can pause. It yields a function, which is handed the callback that resumes it. */
export type Work<Result> = Generator<(resume: (value: unknown) => void) => void, Result, unknown>;

/** Pauses until `subscribe`'s callback is called, and gives what it was called with. */
export function* until<Result>(subscribe: (resume: (value: Result) => void) => void): Work<Result> {
  return (yield subscribe) as Result;
}

/** Runs work first come, first served, and with no promises, so that the same events always give the same run. */
export class Coroutines {
  private jobs: (() => void)[] = [];

  later(job: () => void): void {
    this.jobs.push(job);
  }

  spawn(work: Work<void>): void {
    this.jobs.push(() => this.advance(work, undefined));
  }

  /** Runs all at the same time, and gives their results in order. */
  *all<Result>(works: Work<Result>[]): Work<Result[]> {
    const results: Result[] = [];
    let left = works.length;
    function* collect(work: Work<Result>, index: number, resume: (results: Result[]) => void): Work<void> {
      results[index] = yield* work;
      if (--left === 0) resume(results);
    }
    if (left === 0) return results;
    return yield* until<Result[]>((resume) => {
      for (const [index, work] of works.entries()) this.spawn(collect(work, index, resume));
    });
  }

  *drain(): Sliced<void> {
    while (this.jobs.length > 0) {
      const { jobs } = this;
      this.jobs = [];
      for (const job of jobs) {
        job();
        yield;
      }
    }
  }

  private advance(work: Work<void>, value: unknown): void {
    const pause = work.next(value);
    if (!pause.done) pause.value((answer) => this.later(() => this.advance(work, answer)));
  }
}
