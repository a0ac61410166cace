import { isRunEvent, type LoggedEvent } from '@signalbox/contracts/run-log';
import { isAtWork, type RunState } from '@signalbox/contracts/runs';
import { type Breach, FailureCount } from '@signalbox/engine';
import { type Outcome, withoutItems } from '@signalbox/graph';
import { storable } from '../../platform/database/storable.ts';
import type { Progress } from './progress.ts';

/** The running totals of a log. */
export class Tally {
  /** Set once the log has its last event. */
  ending: RunState | undefined;
  outcome: Outcome | null = null;
  #events = 0;
  readonly #failures = new FailureCount();
  #inputTokens = 0;
  #outputTokens = 0;
  /** A run counts once for a connection in a For each, however many items took it. */
  readonly #taken = new Set<string>();
  readonly #undecided = new Set<string>();

  add(event: LoggedEvent): void {
    this.#events++;
    if (isRunEvent(event)) this.#failures.add(event);
    switch (event.type) {
      case 'call-answered':
        this.#inputTokens += event.usage?.inputTokens ?? 0;
        this.#outputTokens += event.usage?.outputTokens ?? 0;
        break;
      case 'moved':
        if (event.connection !== undefined) this.#taken.add(withoutItems(event.connection));
        break;
      case 'decided':
        if (event.verdict === 'undecided') this.#undecided.add(withoutItems(event.id));
        break;
      case 'run-waiting':
        this.outcome = event.outcome;
        break;
      case 'run-finished':
        this.outcome = event.outcome;
        this.ending = event.status;
        break;
      case 'run-aborted':
        this.ending = 'aborted';
        break;
    }
  }

  progress(status: RunState, found?: { breaches: Breach[] }): Progress {
    return {
      status,
      outcome: this.outcome,
      lastSeq: this.#events,
      failures: this.#failures.total,
      inputTokens: this.#inputTokens,
      outputTokens: this.#outputTokens,
      ...(!isAtWork(status) && {
        taken: [...this.#taken].map(storable),
        undecided: [...this.#undecided].map(storable),
        brokenGuarantees: found?.breaches.map(({ id }) => storable(id)),
      }),
    };
  }
}
