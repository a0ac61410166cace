import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { Call, EventOf } from '@signalbox/engine';
import stringify from 'safe-stable-stringify';
import { hashOf } from '../../platform/secrets/tokens.ts';

interface Visit {
  place: string;
  /** The visit that called its flow or runs its item, and the place of that flow or item. */
  caller?: Visit;
  frame: string;
}

/**
 * Says where a call is, such that a retry finds the same place again. Unlike an address, a place knows an item by its
 * value, as the list may come out longer or in another order.
 */
export class CallPlaces {
  readonly #visits = new Map<number, Visit>();
  readonly #items = new Map<string, string>();
  readonly #counts = new Map<string, number>();
  /** The frames that have seen a new answer, and the places of the steps that hold such a frame. */
  readonly #renewed = new Set<string>();

  observe(event: LoggedEvent): void {
    if (event.type === 'step-started') this.#enter(event);
    else if (event.type === 'item-started') {
      const each = this.#visits.get(event.execution)?.place;
      this.#items.set(`${event.execution} ${event.index}`, this.#next(each, event.item));
    } else if (event.type === 'step-finished') {
      const visit = this.#visits.get(event.execution);
      if (visit && this.#renewed.has(visit.place)) this.#renew(visit);
    }
  }

  placeOf({ execution }: Call): string {
    return this.#visits.get(execution)?.place ?? '';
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
    const frame = this.#items.get(`${callerId} ${item}`) ?? caller?.place ?? '';
    this.#visits.set(execution, { place: this.#next(frame, withoutItems(step)), caller, frame });
  }

  #next(...what: unknown[]): string {
    const key = digestOf(what);
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return `${key}@${count}`;
  }
}

export function withoutItems(step: string): string {
  return step.replaceAll(/\[\d+\]\//g, '/');
}

export function digestOf(parts: unknown[]): string {
  return hashOf(stringify(parts)).slice(0, 24);
}
