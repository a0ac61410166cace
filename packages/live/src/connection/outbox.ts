import * as Y from 'yjs';
import type { OfflineStore } from './offline-store.ts';

/** The edits that the server has not confirmed. */
export class Outbox {
  /** False while storage lacks some of them. */
  isKept = true;
  readonly #store: OfflineStore;
  #lineage = '';
  #sent: Uint8Array | undefined;
  #waiting: Uint8Array | undefined;

  constructor(store: OfflineStore) {
    this.#store = store;
  }

  get isEmpty(): boolean {
    return !this.#sent && !this.#waiting;
  }

  add(update: Uint8Array): void {
    this.#waiting = merged(this.#waiting, update);
    this.#keep();
  }

  get isSending(): boolean {
    return this.#sent !== undefined;
  }

  /** The edits that are not on their way yet, and from now on are. */
  take(): Uint8Array | undefined {
    const update = this.#waiting;
    [this.#sent, this.#waiting] = [merged(this.#sent, update), undefined];
    return update;
  }

  confirm(): void {
    this.#sent = undefined;
    this.#keep();
  }

  /** Starts again with `update` as all that the server lacks. */
  restart(lineage: string, update?: Uint8Array): void {
    [this.#lineage, this.#sent, this.#waiting] = [lineage, undefined, update];
    this.#keep();
  }

  #keep(): void {
    const update = merged(this.#sent, this.#waiting);
    this.isKept = this.#store.keepEdits(update && { lineage: this.#lineage, update });
  }
}

function merged(a: Uint8Array | undefined, b: Uint8Array | undefined): Uint8Array | undefined {
  return a && b ? Y.mergeUpdates([a, b]) : (a ?? b);
}
