import { hash } from 'node:crypto';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { sizeOf } from '@signalbox/engine';
import { addressOf, compress, PARTS_PER_BATCH, type Packed, stepsOf } from './format.ts';

/** A log is plain JSON until its first event of this size, as packing costs more than it saves on small ones. */
const LARGE_EVENT_BYTES = 1024;
const SHORTEST_PART = 64;
/** A text with more lines is one part. */
const MOST_LINES = 2000;
/** Members of an event that hold values, and are not values themselves. */
const WRAPPERS = new Set(['call', 'answer', 'subject']);
const CONVERSATIONS = new Set(['messages', 'transcript']);
/** A large object of few members is taken apart, as it often only wraps a value that the log has. */
const WORTH_OPENING = { bytes: 4096, members: 16, depth: 5 };
const LONGEST_KEY = 128;
/** A batch with a part this long, or with this many parts, is slow to open. */
const BULKY = { length: 64 * 1024, parts: 1000 };

/** Packs the batches of one log, in order, so that each large value, line of a prompt and message is stored once. */
export class Packer {
  readonly #addresses = new Map<string, number>();
  #lastSeq = 0;
  readonly #parts: string[] = [];

  /** About the memory that it takes. */
  get bytes(): number {
    return this.#addresses.size * LONGEST_KEY;
  }

  /** Takes note of the parts that stored batches hold, by their `lastSeq`. */
  learn(stored: ReadonlyMap<number, string[]>): void {
    for (const [lastSeq, parts] of stored) {
      for (const [index, part] of parts.entries()) this.#addresses.set(keyOf(part), addressOf(lastSeq, index));
      this.#forgetIfBulky(parts);
    }
  }

  /** Undefined for a batch that is best left plain. Later batches refer to this one, so they can't be stored without it. */
  pack(events: LoggedEvent[], lastSeq: number): { packed: Buffer; bytes: number } | undefined {
    if (this.#addresses.size === 0 && events.every((event) => sizeOf(event) < LARGE_EVENT_BYTES)) return undefined;
    this.#lastSeq = lastSeq;
    const packed = events.map((event) => this.#members(event, 0));
    const parts = this.#parts.splice(0);
    this.#forgetIfBulky(parts);
    return { packed: compress({ parts, events: packed }), bytes: sizeOf(events) };
  }

  /**
   * The short parts of a bulky batch are stored again when they next come up. Otherwise a reader would open the batch
   * with a whole list in it for every item, just to get a line of that item's prompt.
   */
  #forgetIfBulky(parts: string[]): void {
    if (parts.length < BULKY.parts && parts.every(({ length }) => length < BULKY.length)) return;
    for (const part of parts) if (part.length < LARGE_EVENT_BYTES) this.#addresses.delete(keyOf(part));
  }

  #members(object: object, depth: number): Packed {
    return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, this.#value(value, key, depth + 1)]));
  }

  #value(value: unknown, key: string, depth: number): Packed {
    if (typeof value === 'string') return value.length < SHORTEST_PART ? value : this.#text(value);
    if (typeof value !== 'object' || value === null) return value as Packed;
    if (depth <= WORTH_OPENING.depth) {
      if (CONVERSATIONS.has(key) && Array.isArray(value) && value.every(isPlainObject)) {
        const items = value.map((item) => JSON.stringify(this.#members(item, depth)));
        return ['list', stepsOf(items.map((item) => this.#part(item)))];
      }
      if (isPlainObject(value) && (WRAPPERS.has(key) || isWorthOpening(value))) return this.#members(value, depth);
    }
    const json = JSON.stringify(value);
    return json.length < SHORTEST_PART ? ['is', value] : ['json', this.#part(json)];
  }

  #text(text: string): Packed {
    const lines = text.split('\n', MOST_LINES + 1);
    const isWhole = lines.length > MOST_LINES || this.#parts.length > PARTS_PER_BATCH / 2;
    return ['text', stepsOf((isWhole ? [text] : lines).map((line) => (line === '' ? null : this.#part(line))))];
  }

  #part(part: string): number {
    const key = keyOf(part);
    const address = this.#addresses.get(key) ?? addressOf(this.#lastSeq, this.#parts.push(part) - 1);
    this.#addresses.set(key, address);
    return address;
  }
}

/** As JSON, a line doesn't keep alive the text that it was cut from, and a lone surrogate survives hashing. */
function keyOf(part: string): string {
  const json = JSON.stringify(part);
  return json.length > LONGEST_KEY ? hash('sha256', json, 'base64') : json;
}

function isPlainObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function isWorthOpening(value: object): boolean {
  return sizeOf(value) >= WORTH_OPENING.bytes && Object.keys(value).length <= WORTH_OPENING.members;
}
