import type { LogEntry, LoggedEvent } from '@signalbox/contracts/run-log';
import { addressesOf, decompress, PARTS_PER_BATCH, type Packed } from './format.ts';

/** A batch as its row has it: plain or packed. */
export interface StoredBatch {
  lastSeq: number;
  at: number;
  events: string | null;
  packed: Buffer | null;
}

type FetchBatches = (lastSeqs: number[]) => Promise<{ lastSeq: number; packed: Buffer }[]>;

/** Gives the batches of one log back as events. Those that hold the same value share it, so none may change it. */
export class Unpacker {
  /** The parts of each batch that it has seen, by `lastSeq`. */
  readonly parts = new Map<number, string[]>();
  readonly #fetch: FetchBatches;
  readonly #withPrompts: boolean;
  readonly #values = new Map<number, unknown>();
  readonly #items = new Map<number, unknown>();
  /** The batch of each part that was needed and is not at hand. */
  readonly #missing: number[] = [];

  /** Without prompts, the calls to models have theirs empty. */
  constructor(fetch: FetchBatches, withPrompts = true) {
    this.#fetch = fetch;
    this.#withPrompts = withPrompts;
  }

  /** Empty if the run has been deleted meanwhile. */
  async entriesOf(batches: StoredBatch[]): Promise<LogEntry[]> {
    const opened = batches.map((batch) => (batch.packed ? this.#open(batch.lastSeq, batch.packed) : []));
    for (;;) {
      const entries = batches.flatMap(({ lastSeq, at, events: json }, place) => {
        const events = json ? this.#plain(json) : (opened[place]?.map((event) => this.#value(event)) as LoggedEvent[]);
        return events.map((event, index) => ({ seq: lastSeq - events.length + 1 + index, at, event }));
      });
      const wanted = [...new Set(this.#missing.splice(0))];
      if (wanted.length === 0) return entries;
      const earlier = await this.#fetch(wanted);
      if (earlier.length < wanted.length) return [];
      for (const { lastSeq, packed } of earlier) this.#open(lastSeq, packed);
    }
  }

  #open(lastSeq: number, packed: Buffer): Packed[] {
    const { parts, events } = decompress(packed);
    this.parts.set(lastSeq, parts);
    return this.#withPrompts ? events : events.map((event) => withoutPrompt(event, ['is', []]));
  }

  #plain(json: string): LoggedEvent[] {
    const events: LoggedEvent[] = JSON.parse(json);
    return this.#withPrompts ? events : events.map((event) => withoutPrompt(event, []));
  }

  #value(packed: Packed): unknown {
    if (typeof packed !== 'object' || packed === null) return packed;
    if (!Array.isArray(packed)) {
      return Object.fromEntries(Object.entries(packed).map(([key, member]) => [key, this.#value(member)]));
    }
    switch (packed[0]) {
      case 'is':
        return packed[1];
      case 'json':
        return this.#shared(this.#values, packed[1], JSON.parse);
      case 'list':
        return addressesOf(packed[1]).map((address) =>
          this.#shared(this.#items, address as number, (json) => this.#value(JSON.parse(json))),
        );
      case 'text':
        return addressesOf(packed[1])
          .map((address) => (address === null ? '' : this.#part(address)))
          .join('\n');
    }
  }

  #shared(known: Map<number, unknown>, address: number, read: (json: string) => unknown): unknown {
    if (known.has(address)) return known.get(address);
    const missing = this.#missing.length;
    const part = this.#part(address);
    const value = part && read(part);
    if (this.#missing.length === missing) known.set(address, value);
    return value;
  }

  #part(address: number): string | undefined {
    const lastSeq = Math.floor(address / PARTS_PER_BATCH);
    const parts = this.parts.get(lastSeq);
    if (!parts) this.#missing.push(lastSeq);
    return parts?.[address % PARTS_PER_BATCH];
  }
}

/** For a packed event or a plain one, which write an empty list differently. */
function withoutPrompt<Event>(event: Event, emptyList: Packed | never[]): Event {
  const { type, call } = event as { type: string; call: object };
  if (type !== 'call-made') return event;
  const blank = { system: '', messages: emptyList, transcript: emptyList, subject: { previous: '' } };
  return { ...event, call: { ...call, ...Object.fromEntries(Object.entries(blank).filter(([key]) => key in call)) } };
}
