import { fromBase64, toBase64 } from 'lib0/buffer';
import * as Y from 'yjs';

/** The part of the browser's `localStorage` that is needed. */
export interface KeyValueStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface Leftover {
  lineage: string;
  update: Uint8Array;
  /** Takes it out of storage, unless its page is still open and has added to it. */
  forget(): void;
}

/** The edits that the server has not confirmed. Each page keeps its own under a key of its own. */
export class Outbox {
  /** False while storage lacks some of them. */
  isKept = true;
  readonly #storage: KeyValueStorage | undefined;
  readonly #prefix: string;
  readonly #key: string;
  #lineage = '';
  #sent: Uint8Array | undefined;
  #waiting: Uint8Array | undefined;

  constructor(storage: KeyValueStorage | undefined, storageKey: string) {
    this.#storage = storage;
    this.#prefix = `${storageKey}.`;
    this.#key = this.#prefix + Date.now().toString(36) + Math.random().toString(36).slice(2);
  }

  get isEmpty(): boolean {
    return !this.#sent && !this.#waiting;
  }

  add(update: Uint8Array): void {
    this.#waiting = merged(this.#waiting, update);
    this.#store();
  }

  /** The next update to send, unless one is on its way. */
  take(): Uint8Array | undefined {
    if (this.#sent) return undefined;
    [this.#sent, this.#waiting] = [this.#waiting, undefined];
    return this.#sent;
  }

  confirm(): void {
    this.#sent = undefined;
    this.#store();
  }

  /** Starts again with `update` as all that the server lacks. */
  restart(lineage: string, update?: Uint8Array): void {
    [this.#lineage, this.#sent, this.#waiting] = [lineage, undefined, update];
    this.#store();
  }

  /** What other pages left unsent, the oldest page's first. */
  leftovers(): Leftover[] {
    const storage = this.#storage;
    if (!storage) return [];
    const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '').sort();
    return keys.flatMap((key) => {
      const text = key.startsWith(this.#prefix) && key !== this.#key && storage.getItem(key);
      const [, lineage, data] = /^(\S+) ([A-Za-z\d+/]+={0,2})$/.exec(text || '') ?? [];
      if (!lineage || !data || data.length % 4 > 0) return [];
      return {
        lineage,
        update: fromBase64(data),
        forget: () => storage.getItem(key) === text && storage.removeItem(key),
      };
    });
  }

  #store(): void {
    const unsent = merged(this.#sent, this.#waiting);
    try {
      if (unsent) this.#storage?.setItem(this.#key, `${this.#lineage} ${toBase64(unsent)}`);
      else this.#storage?.removeItem(this.#key);
      this.isKept = !unsent || this.#storage !== undefined;
    } catch {
      this.isKept = !unsent;
    }
  }
}

function merged(a: Uint8Array | undefined, b: Uint8Array | undefined): Uint8Array | undefined {
  return a && b ? Y.mergeUpdates([a, b]) : (a ?? b);
}
