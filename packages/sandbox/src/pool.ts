import type { Job, Outcome } from './job.ts';
import { type StartThread, Thread } from './thread.ts';

/** A thread keeps the most memory that it has ever used, so one that is left idle is ended. */
const IDLE_MS = 30_000;

/** Threads that start when they are needed. Lanes take turns, so one flow's thousand jobs don't hold up another's one. */
export class Pool {
  readonly #start: StartThread;
  readonly #idle: Thread[] = [];
  readonly #lanes = new Map<string, Set<() => void>>();
  #free: number;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(start: StartThread, size: number) {
    this.#start = start;
    this.#free = size;
  }

  async run(job: Job, lane: string, signal?: AbortSignal): Promise<Outcome> {
    signal?.throwIfAborted();
    if (this.#free > 0) this.#free--;
    else await this.#turn(lane, signal);
    let thread: Thread | undefined;
    try {
      signal?.throwIfAborted();
      thread = this.#takeThread();
      return await thread.run(job, signal);
    } finally {
      if (thread && !thread.isStopped) this.#rest(thread);
      this.#passOn();
    }
  }

  stopIdle(): void {
    clearTimeout(this.#idleTimer);
    for (const thread of this.#idle.splice(0)) thread.stop();
  }

  #takeThread(): Thread {
    for (let thread = this.#idle.pop(); thread; thread = this.#idle.pop()) if (!thread.isStopped) return thread;
    return new Thread(this.#start);
  }

  #rest(thread: Thread): void {
    this.#idle.push(thread);
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.stopIdle(), IDLE_MS);
    // A browser's timer is a number, and keeps nothing alive.
    (this.#idleTimer as { unref?(): void }).unref?.();
  }

  #turn(lane: string, signal: AbortSignal | undefined): Promise<void> {
    const waiting = this.#lanes.get(lane) ?? new Set();
    this.#lanes.set(lane, waiting);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.delete(enter);
        if (waiting.size === 0) this.#lanes.delete(lane);
        reject(signal?.reason);
      };
      const enter = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      waiting.add(enter);
      signal?.addEventListener('abort', leave, { once: true });
    });
  }

  /** Hands the place to the first lane, which then goes to the back. */
  #passOn(): void {
    const [first] = this.#lanes;
    const [enter] = first?.[1] ?? [];
    if (!first || !enter) return void this.#free++;
    const [lane, waiting] = first;
    waiting.delete(enter);
    this.#lanes.delete(lane);
    if (waiting.size > 0) this.#lanes.set(lane, waiting);
    enter();
  }
}
