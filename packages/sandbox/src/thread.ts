import type { Job, Outcome } from './job.ts';
import type { ThreadMessage } from './serve.ts';

/** Starts a worker thread or a web worker that runs `serveJobs`. */
export type StartThread = (onMessage: (message: ThreadMessage) => void) => { post(job: Job): void; stop(): void };

/** QuickJS stops at a job's deadline by itself, unless it is deep in one of its own functions. */
const GRACE_MS = 1000;
const START_MS = 60_000;

const OUT_OF_TIME: Outcome = { ending: { is: 'over', limit: 'time' }, logs: [], varies: false, isSpent: true };

/** One thread, which runs one job at a time and is stopped where the job won't stop. */
export class Thread {
  isStopped = false;
  readonly #worker: ReturnType<StartThread>;
  #hasStarted = false;
  #listener: ((message: ThreadMessage) => void) | undefined;

  constructor(start: StartThread) {
    this.#worker = start((message) => (this.#listener ? this.#listener(message) : this.stop()));
  }

  /** Rejects if the signal aborts, or the thread can't be loaded. */
  async run(job: Job, signal?: AbortSignal): Promise<Outcome> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let onAbort = (): void => {};
    let outcome: Outcome | undefined;
    try {
      outcome = await new Promise<Outcome>((resolve, reject) => {
        const countDown = (): void => {
          this.#hasStarted = true;
          clearTimeout(timer);
          timer = setTimeout(resolve, job.seconds * 1000 + GRACE_MS, OUT_OF_TIME);
        };
        const giveUp = (cause: string): void => reject(new Error(`The sandbox for code could not start: ${cause}`));
        this.#listener = (message) =>
          message === 'started' ? countDown() : 'broken' in message ? giveUp(message.broken) : resolve(message);
        onAbort = () => reject(signal?.reason);
        signal?.addEventListener('abort', onAbort);
        if (this.#hasStarted) countDown();
        else timer = setTimeout(giveUp, START_MS, 'it took too long to load');
        this.#worker.post(job);
      });
      return outcome;
    } finally {
      this.#listener = undefined;
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      if (!outcome || outcome.isSpent) this.stop();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.#worker.stop();
  }
}
