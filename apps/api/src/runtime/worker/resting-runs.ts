import { LRUCache } from 'lru-cache';
import type { Journal } from './journal.ts';

const MOST_BYTES = 48 * 1024 * 1024;
const MOST_RUNS = 1000;
const KEPT_MS = 30 * 60_000;

/** The journals of runs that this process lately put to rest, so that their next lease needn't retrace their logs. */
export class RestingRuns {
  readonly #journals = new LRUCache<string, Journal>({
    max: MOST_RUNS,
    maxSize: MOST_BYTES,
    sizeCalculation: (journal) => journal.bytes,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  /** All of the journal's events must be stored. */
  keep(runId: string, journal: Journal): void {
    journal.rest();
    this.#journals.set(runId, journal);
  }

  /** A journal is lent to one lease, which may leave it ahead of the log. So it only comes back by `keep`. */
  take(runId: string): Journal | undefined {
    const journal = this.#journals.get(runId);
    this.#journals.delete(runId);
    return journal;
  }
}
