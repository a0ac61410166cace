import { fromBase64, toBase64 } from 'lib0/buffer';

/** The part of the browser's `localStorage` that is needed. */
export interface KeyValueStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface Kept {
  lineage: string;
  update: Uint8Array;
}

/** What another page left unsent, and where and how it is stored. */
export type Leftover = Kept & { key: string; text: string };

/**
 * What one person's browser keeps of one flow: each page's unsent edits under a key of that page's own, so that tabs
 * never overwrite each other, and while offline a copy of the whole document, so that a reload can open it.
 */
export class OfflineStore {
  readonly #storage: KeyValueStorage | undefined;
  readonly #copyKey: string;
  readonly #editsPrefix: string;
  readonly #editsKey: string;

  constructor(storage: KeyValueStorage | undefined, storageKey: string) {
    this.#storage = storage;
    this.#copyKey = `${storageKey}.copy`;
    this.#editsPrefix = `${storageKey}.edits.`;
    this.#editsKey = this.#editsPrefix + Date.now().toString(36) + Math.random().toString(36).slice(2);
  }

  /** Gives whether there was room. */
  keepEdits(edits: Kept | undefined): boolean {
    if (this.#write(this.#editsKey, edits)) return true;
    // The edits matter more than the copy does.
    this.keepCopy(undefined);
    return this.#write(this.#editsKey, edits);
  }

  keepCopy(copy: Kept | undefined): void {
    this.#write(this.#copyKey, copy);
  }

  copy(): Kept | undefined {
    return this.#read(this.#copyKey);
  }

  /** The oldest page's first, as later pages' edits may build on them. */
  leftovers(): Leftover[] {
    const keys = Array.from({ length: this.#storage?.length ?? 0 }, (_, at) => this.#storage?.key(at) ?? '');
    return keys
      .filter((key) => key.startsWith(this.#editsPrefix))
      .sort()
      .flatMap((key) => this.#read(key) ?? []);
  }

  /** One whose page is still open, and has added to it, stays. */
  forget(leftovers: Leftover[]): void {
    for (const { key, text } of leftovers) if (this.#storage?.getItem(key) === text) this.#storage.removeItem(key);
  }

  clear(): void {
    this.forget(this.leftovers());
    this.keepCopy(undefined);
  }

  #read(key: string): Leftover | undefined {
    const text = this.#storage?.getItem(key) ?? '';
    const [, lineage, data] = /^(\S+) ([A-Za-z\d+/]+={0,2})$/.exec(text) ?? [];
    return lineage && data && data.length % 4 === 0 ? { key, text, lineage, update: fromBase64(data) } : undefined;
  }

  #write(key: string, kept: Kept | undefined): boolean {
    try {
      if (kept) this.#storage?.setItem(key, `${kept.lineage} ${toBase64(kept.update)}`);
      else this.#storage?.removeItem(key);
      return !kept || this.#storage !== undefined;
    } catch {
      return !kept;
    }
  }
}
