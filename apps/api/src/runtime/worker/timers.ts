import type { TimerCall } from '@signalbox/engine';
import type { Journal } from './journal.ts';

/** A timer that is this near keeps its lease. An alarm is only good to about a second. */
const NEAR_MS = 1000;

/** The waits and retries' delays that one lease watches. */
export class Timers {
  readonly #journal: Journal;
  readonly #isIdle: (() => boolean) | undefined;
  /** Earliest first. */
  readonly #calls: TimerCall[] = [];

  /** A rehearsal gives `isIdle`. As in any script, its clock jumps to the next timer once nothing else is at work. */
  constructor(journal: Journal, isIdle?: () => boolean) {
    this.#journal = journal;
    this.#isIdle = isIdle;
  }

  add(call: TimerCall): void {
    this.#calls.splice(this.#calls.findLastIndex(({ until }) => until <= call.until) + 1, 0, call);
  }

  /** When the first runs out, unless that is on a rehearsal's clock. */
  get next(): Date | undefined {
    const first = this.#first();
    return first && !this.#isIdle ? new Date(first.until) : undefined;
  }

  get msToNext(): number {
    const first = this.#first();
    if (!first || this.#isIdle?.() === false) return Number.POSITIVE_INFINITY;
    return this.#isIdle ? 0 : Math.max(0, first.until - Date.now());
  }

  get isAnyNear(): boolean {
    return this.msToNext <= NEAR_MS;
  }

  /** Answers those that have run out, earliest first. */
  async answerDue(): Promise<void> {
    while (this.msToNext === 0) {
      const { id, until } = this.#calls.shift() as TimerCall;
      const at = this.#isIdle ? until : Math.max(until, Date.now());
      await this.#journal.obey({ type: 'call-answered', call: id, answer: { elapsed: true }, at });
    }
  }

  /** Lets go of those that were skipped, or whose run has ended. */
  #first(): TimerCall | undefined {
    while (this.#calls[0] && !this.#journal.calls.get(this.#calls[0].id)) this.#calls.shift();
    return this.#calls[0];
  }
}
