import type { FastifyBaseLogger } from 'fastify';
import type { PubSub } from '../pubsub/pubsub.ts';
import { RECONNECTED, type Topic } from '../pubsub/topic.ts';

export interface Job {
  /** For the log, as in "Firing clocks". */
  name: string;
  /** The longest pause between two runs. */
  everyMs: number;
  /** A message on one of these runs it at once. */
  wakeOn?: Topic<unknown>[];
  /** By default it ends when the process is asked to stop. */
  until?: AbortSignal;
  /** It may give the time at which it is next needed. */
  run(): Promise<unknown>;
}

interface Entry {
  job: Job;
  dueAt: number;
  isRunning: boolean;
  isFailing: boolean;
}

const RETRY_MS = 1000;

/** Runs all of a process's background jobs off one timeout, which sleeps until the next is due. */
export class Timer {
  readonly #entries = new Set<Entry>();
  readonly #pubsub: Pick<PubSub, 'subscribe'>;
  readonly #log: FastifyBaseLogger;
  readonly #stopping: AbortSignal;
  #timeout: NodeJS.Timeout | undefined;

  constructor(pubsub: Pick<PubSub, 'subscribe'>, log: FastifyBaseLogger, stopping: AbortSignal) {
    this.#pubsub = pubsub;
    this.#log = log;
    this.#stopping = stopping;
  }

  /** Runs the job now, and again whenever it is due. It never overlaps itself. */
  add(job: Job): void {
    const { wakeOn, until = this.#stopping } = job;
    if (until.aborted) return;
    const entry = { job, dueAt: 0, isRunning: false, isFailing: false };
    const wake = (): void => {
      entry.dueAt = 0;
      this.#tick();
    };
    const unsubscribes = (wakeOn ? [...wakeOn, RECONNECTED] : []).map((topic) => this.#pubsub.subscribe(topic, wake));
    const remove = (): void => {
      this.#entries.delete(entry);
      for (const unsubscribe of unsubscribes) unsubscribe();
    };
    until.addEventListener('abort', remove, { once: true });
    this.#entries.add(entry);
    this.#tick();
  }

  #tick(): void {
    clearTimeout(this.#timeout);
    const now = performance.now();
    for (const entry of this.#entries) if (!entry.isRunning && entry.dueAt <= now) void this.#run(entry);
    const next = Math.min(...[...this.#entries].filter((entry) => !entry.isRunning).map((entry) => entry.dueAt));
    if (Number.isFinite(next)) this.#timeout = setTimeout(() => this.#tick(), Math.ceil(next - now)).unref();
  }

  async #run(entry: Entry): Promise<void> {
    const { name, everyMs, run } = entry.job;
    entry.isRunning = true;
    entry.dueAt = Number.POSITIVE_INFINITY;
    let pauseMs = everyMs;
    try {
      const next = await run();
      if (next instanceof Date) pauseMs = Math.min(everyMs, next.getTime() - Date.now());
      entry.isFailing = false;
    } catch (err) {
      if (!entry.isFailing && this.#entries.has(entry))
        this.#log.error({ err }, `${name} failed, and will be tried again`);
      entry.isFailing = true;
      // What woke it may not come again.
      if (entry.job.wakeOn) pauseMs = Math.min(everyMs, RETRY_MS);
    }
    entry.isRunning = false;
    entry.dueAt = Math.min(entry.dueAt, performance.now() + pauseMs);
    this.#tick();
  }
}
