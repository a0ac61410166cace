import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { type Answer, type Call, isParked } from '@signalbox/engine';
import { CallPlaces, digestOf } from './call-places.ts';
import type { FormerIds } from './former-ids.ts';

/** What a call came to in the run that is retried. It is stored with the retry. */
export interface EarlierAnswer {
  /** What was asked. */
  request: string;
  /** It is a failure, or its step could not use it. It stands only where asking again might do harm. */
  isUseless?: boolean;
  /** Where a tool was called. */
  place?: string;
  /** For an Action: what all its rounds for one item have in common, whichever flow it is in. */
  series?: string;
  answer: Answer;
  at?: number;
  /** For a tool call whose outcome is unknown: the idempotency key that it was sent with. */
  sentWith?: string;
  /** A person has said that it may be sent again. */
  mayResend?: boolean;
  /** It is a review's or a wait's. */
  isParked?: boolean;
}

export type CallKeys = Pick<EarlierAnswer, 'request' | 'place' | 'series'>;

/** What a retry takes over. */
export interface Inheritance {
  answers: EarlierAnswer[];
  formerIds: FormerIds;
}

export interface Match extends EarlierAnswer {
  asksTheSame: boolean;
}

/** What sets calls apart without being part of what they ask. */
const BOOKKEEPING = new Set(['id', 'step', 'execution', 'key', 'turn', 'repeats', 'attempt', 'now', 'until']);

/** Pairs each call of a retry with what it came to before. It reads only the log, so every worker pairs them alike. */
export class EarlierAnswers {
  readonly #places: CallPlaces;
  readonly #left: Set<EarlierAnswer>;
  /** By request, place and series, the earliest last. */
  readonly #index = new Map<string, EarlierAnswer[]>();
  readonly #matches = new Map<string, Match>();
  readonly #open = new Map<string, Call>();

  constructor({ answers, formerIds }: Inheritance) {
    this.#places = new CallPlaces(formerIds);
    this.#left = new Set(answers);
    for (const earlier of answers.toReversed()) {
      for (const key of [earlier.request, earlier.place, earlier.series].filter((it) => it !== undefined)) {
        const known = this.#index.get(key);
        if (known) known.push(earlier);
        else this.#index.set(key, [earlier]);
      }
    }
  }

  /** Those that no call has come to. */
  get left(): EarlierAnswer[] {
    return [...this.#left];
  }

  matchOf(callId: string): Match | undefined {
    return this.#matches.get(callId);
  }

  /** Where an earlier try has an unknown outcome, the service must see its key again. */
  idempotencyKeyOf(call: Call): string | undefined {
    const match = this.#matches.get((call.kind === 'tool' && call.repeats?.call) || call.id);
    return match?.asksTheSame ? match.sentWith : undefined;
  }

  keysOf(call: Call): CallKeys {
    const place = this.#places.placeOf(call);
    const step = this.#places.idOf(call.step);
    if (call.kind === 'tool') {
      const { tool, args } = call;
      const series = call.usedBy ? undefined : digestOf([this.#places.seriesOf(call), tool, args.method]);
      return { request: digestOf([step, tool, args]), place: digestOf([place, tool, args.method]), series };
    }
    const asked = Object.entries(call).filter(([field]) => !BOOKKEEPING.has(field));
    // A review or a wait doesn't say what it is about, so only its place tells one item's from another's.
    return { request: digestOf([isParked(call) ? place : step, Object.fromEntries(asked)]) };
  }

  observe(event: LoggedEvent): void {
    this.#places.observe(event);
    if (event.type === 'call-made') this.#pair(event.call);
    else if (event.type === 'answer-kept') this.#open.delete(event.call);
    else if (event.type === 'call-answered') {
      const call = this.#open.get(event.call);
      if (call) this.#places.renew(call);
      this.#open.delete(event.call);
    }
  }

  #pair(call: Call): void {
    this.#open.set(call.id, call);
    const { request, place, series } = this.keysOf(call);
    const same = this.#firstLeft(request);
    const earlier = same ?? this.#firstLeft(place) ?? this.#firstLeft(series);
    if (!earlier) return;
    // An agent that is refused may try once more, and must be refused again.
    if (same || !(call.kind === 'tool' && call.usedBy)) this.#left.delete(earlier);
    // An approval is of the values that the reviewer saw, and a wait counts from the step before it.
    if (isParked(call) && this.#places.maySeeNewValues(call)) return;
    this.#matches.set(call.id, { ...earlier, asksTheSame: same !== undefined });
  }

  #firstLeft(key: string | undefined): EarlierAnswer | undefined {
    const answers = (key !== undefined && this.#index.get(key)) || [];
    for (let last = answers.at(-1); last && !this.#left.has(last); last = answers.at(-1)) answers.pop();
    return answers.at(-1);
  }
}
