import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { Call, EventOf } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import stringify from 'safe-stable-stringify';
import { hashOf } from '../../platform/secrets/tokens.ts';

interface Visit {
  place: string;
  /** The visit that called its flow or runs its item, and the place of that flow or item. */
  caller?: Visit;
  frame: string;
  /** The items that it is in, alike in each round of a loop. */
  items: string;
}

/**
 * Says where a call is, such that a retry finds the same place again. Unlike an address, a place knows an item by its
 * value, as the list may come out longer or in another order.
 */
export class CallPlaces {
  readonly #visits = new Map<number, Visit>();
  readonly #items = new Map<string, { place: string; value: string }>();
  readonly #counts = new Map<string, number>();
  /** The frames that have seen a new answer, and the places of the steps that hold such a frame. */
  readonly #renewed = new Set<string>();

  readonly #formerIds: Map<string, string>;

  constructor(formerIds: Iterable<[string, string]>) {
    this.#formerIds = new Map(formerIds);
  }

  /** The id that the step had in the first run, whichever For each it is in now. */
  idOf(step: string): string {
    const id = withoutItems(step);
    return this.#formerIds.get(id) ?? id;
  }

  observe(event: LoggedEvent): void {
    if (event.type === 'step-started') this.#enter(event);
    else if (event.type === 'item-started') {
      const each = this.#visits.get(event.execution)?.place;
      const place = this.#next(each, event.item);
      const value = digestOf([event.item, place.split('@').at(-1)]);
      this.#items.set(`${event.execution} ${event.index}`, { place, value });
    } else if (event.type === 'step-finished') {
      const visit = this.#visits.get(event.execution);
      if (visit && this.#renewed.has(visit.place)) this.#renew(visit);
    }
  }

  placeOf({ execution }: Call): string {
    return this.#visits.get(execution)?.place ?? '';
  }

  /** What all the rounds of a step have in common, for one item. */
  seriesOf({ execution, step }: Call): string {
    return `${this.#visits.get(execution)?.items} ${this.idOf(step)}`;
  }

  /** Notes that the call was made anew, so that what follows it may see other values than it did. */
  renew({ execution }: Call): void {
    const visit = this.#visits.get(execution);
    if (visit) this.#renew(visit);
  }

  maySeeNewValues({ execution }: Call): boolean {
    for (let visit = this.#visits.get(execution); visit; visit = visit.caller) {
      if (this.#renewed.has(`in ${visit.frame}`)) return true;
    }
    return false;
  }

  #renew({ frame, caller }: Visit): void {
    this.#renewed.add(`in ${frame}`);
    if (caller) this.#renewed.add(caller.place);
  }

  #enter({ step, execution, caller: callerId, item }: EventOf<'step-started'>): void {
    const caller = callerId === undefined ? undefined : this.#visits.get(callerId);
    const own = this.#items.get(`${callerId} ${item}`);
    const frame = own?.place ?? caller?.place ?? '';
    const items = (caller?.items ?? '') + (own?.value ?? '');
    this.#visits.set(execution, { place: this.#next(frame, this.idOf(step)), caller, frame, items });
  }

  #next(...what: unknown[]): string {
    const key = digestOf(what);
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return `${key}@${count}`;
  }
}

export function digestOf(parts: unknown[]): string {
  return hashOf(stringify(parts)).slice(0, 24);
}
