import { randomUUID } from 'node:crypto';
import type { Notices } from './postgres-channel.ts';
import type { Signal, Signals } from './pubsub.ts';

declare module './postgres-channel.ts' {
  interface Topics {
    'run-signals': { sender: string; signals: Signal[] };
  }
}

const FLUSH_MS = 25;
/** Postgres refuses a notice of 8,000 bytes. */
const NOTICE_BYTES = 7600;

/**
 * Carries signals between the processes of one database. They go apart from the writes that they announce, and many
 * to a notice, because Postgres commits notifying transactions one at a time.
 */
export function relaySignals(signals: Signals, notices: Notices): void {
  const sender = randomUUID();
  const outbox = new Map<string, Signal>();
  const flush = (): void => {
    for (const packed of pack(outbox)) notices.send('run-signals', { sender, signals: packed });
    outbox.clear();
  };
  signals.relay = (signal) => {
    if (outbox.size === 0) setTimeout(flush, FLUSH_MS).unref();
    outbox.set(JSON.stringify(signal), signal);
  };
  notices.on('run-signals', (notice) => {
    if (notice.sender !== sender) for (const signal of notice.signals) signals.deliver(signal);
  });
}

function pack(signalsByJson: Map<string, Signal>): Signal[][] {
  const packs: Signal[][] = [];
  let room = 0;
  for (const [json, signal] of signalsByJson) {
    const bytes = Buffer.byteLength(json) + 1;
    if (bytes > room) {
      packs.push([]);
      room = NOTICE_BYTES;
    }
    packs.at(-1)?.push(signal);
    room -= bytes;
  }
  return packs;
}
