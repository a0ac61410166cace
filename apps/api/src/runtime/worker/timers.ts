import type { TimerCall } from '@signalbox/engine';
import type { Journal } from './journal.ts';

/** A timer that is this near keeps its lease. An alarm is only good to about a second. */
const NEAR_MS = 1000;

/** The waits and retries' delays that one lease watches. */
export class Timers {
  readonly #journal: Journal;
  /** Earliest first. */
  readonly #calls: TimerCall[] = [];

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  add(call: TimerCall): void {
    this.#calls.splice(this.#calls.findLastIndex(({ until }) => until <= call.until) + 1, 0, call);
  }

  /** When the first runs out. */
  get next(): Date | undefined {
    const first = this.#first();
    return first && new Date(first.until);
  }

  get msToNext(): number {
    return Math.max(0, (this.#first()?.until ?? Number.POSITIVE_INFINITY) - Date.now());
  }

  get isAnyNear(): boolean {
    return this.msToNext <= NEAR_MS;
  }

  /** Answers those that have run out, earliest first. */
  async answerDue(): Promise<void> {
    for (let call = this.#first(); call && call.until <= Date.now(); call = this.#first()) {
      this.#calls.shift();
      await this.#journal.obey({ type: 'call-answered', call: call.id, answer: { elapsed: true } });
    }
  }

  /** Lets go of those that were skipped, or whose run has ended. */
  #first(): TimerCall | undefined {
    while (this.#calls[0] && !this.#journal.calls.get(this.#calls[0].id)) this.#calls.shift();
    return this.#calls[0];
  }
}
