import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { Answer, Call } from '@signalbox/engine';
import { type KeptAnswers, keptKeyOf } from '../programs/kept-answers.ts';
import type { GovernedTool } from '../requests/requests.ts';

export interface PendingCall {
  call: Call;
  /** What the log last said of it. */
  state: 'made' | 'held' | 'allowed' | 'asked' | 'approved' | 'sent';
  heldFor?: 'reply' | 'permission';
  asked?: { request: string; as: GovernedTool };
  /** The run that answers it, where its tool is a flow. */
  run?: string;
  kept?: Answer;
}

/** The calls in the log that have no answer yet. */
export class PendingCalls {
  readonly #open = new Map<string, PendingCall>();
  readonly #unplanned = new Set<PendingCall>();
  readonly #kept: KeptAnswers | undefined;

  constructor(kept?: KeptAnswers) {
    this.#kept = kept;
  }

  get(id: string): PendingCall | undefined {
    return this.#open.get(id);
  }

  /** For an execution that makes one call at a time. */
  madeBy(execution: number): Call | undefined {
    return [...this.#open.values()].find(({ call }) => call.execution === execution)?.call;
  }

  get isAnyHeld(): boolean {
    return [...this.#open.values()].some(({ state }) => state === 'held');
  }

  /** Gives each call once, and again when it has been allowed or approved. It sees those made while it is read. */
  *takeUnplanned(): Generator<PendingCall> {
    for (const open of this.#unplanned) {
      this.#unplanned.delete(open);
      yield open;
    }
  }

  get isAnyUnplanned(): boolean {
    return this.#unplanned.size > 0;
  }

  /** A new lease plans again each call that is not with a tester, or in an inbox since an earlier lease. */
  planAgain(): void {
    for (const open of this.#open.values())
      if (open.state !== 'held' && open.call.kind !== 'review' && open.call.kind !== 'handover')
        this.#unplanned.add(open);
  }

  planOneAgain(id: string): void {
    const open = this.#open.get(id);
    if (open) this.#unplanned.add(open);
  }

  observe(event: LoggedEvent): void {
    if (event.type === 'call-made') {
      const open: PendingCall = {
        call: event.call,
        state: 'made',
        kept: this.#kept?.answers[keptKeyOf(event.call)],
      };
      this.#open.set(event.call.id, open);
      this.#unplanned.add(open);
    } else if (event.type === 'run-finished' || event.type === 'run-aborted') {
      this.#open.clear();
      this.#unplanned.clear();
    } else if ('call' in event) {
      const open = this.#open.get(event.call);
      if (open) this.#update(open, event);
    }
  }

  #update(open: PendingCall, event: LoggedEvent): void {
    switch (event.type) {
      case 'call-held':
        Object.assign(open, { state: 'held', heldFor: event.for });
        this.#unplanned.delete(open);
        break;
      case 'policy-asked':
        Object.assign(open, { state: 'asked', asked: { request: event.request, as: event.as } });
        break;
      case 'call-allowed':
      case 'policy-approved':
        open.state = event.type === 'call-allowed' ? 'allowed' : 'approved';
        this.#unplanned.add(open);
        break;
      case 'tool-sent':
        Object.assign(open, { state: 'sent', run: event.run });
        break;
      case 'call-answered':
      case 'call-withdrawn':
        this.#open.delete(open.call.id);
        this.#unplanned.delete(open);
        break;
    }
  }
}
