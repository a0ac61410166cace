import { FEED_CLOSE } from '@signalbox/contracts/close-codes';
import type { FeedMessage } from '@signalbox/contracts/feed';
import type { LogEntry } from '@signalbox/contracts/run-log';
import type { Api } from './api.ts';

/** Watches runs as the page does, reconnecting with the last number that it has. It tidies nothing that it gets. */
export class Feeds {
  readonly received = new Map<string, LogEntry[]>();
  reconnections = 0;
  readonly #api: Api;
  readonly #open = new Set<{ terminate(): void }>();

  constructor(api: Api) {
    this.#api = api;
  }

  /** Resolves when the server says that the run has ended. */
  async follow(runId: string): Promise<void> {
    const entries: LogEntry[] = [];
    this.received.set(runId, entries);
    for (; ; this.reconnections++) {
      const path = `/api/runs/${runId}/feed?after=${entries.at(-1)?.seq ?? 0}`;
      const socket = await this.#api.insist((client) => client.socket<FeedMessage>(path));
      this.#open.add(socket.raw);
      const code = await socket.closed;
      this.#open.delete(socket.raw);
      for (const message of socket.messages) if (message.type === 'entries') entries.push(...message.entries);
      if (code === FEED_CLOSE.ended || code === FEED_CLOSE.notFound) return;
    }
  }

  dropAll(): void {
    for (const socket of this.#open) socket.terminate();
  }
}
