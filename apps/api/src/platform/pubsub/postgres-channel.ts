import { randomUUID } from 'node:crypto';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { Database } from '../database/database.ts';

interface Receiver {
  onMessage(topic: string, payload: unknown): void;
  onConnect(): void;
}

const CHANNEL = 'signalbox_messages';
const RECONNECT_MS = 500;
const FLUSH_MS = 25;
/** Postgres refuses a notification of 8,000 bytes. */
const NOTIFICATION_BYTES = 7600;

/**
 * Carries messages between the processes of one database. They go apart from the writes that they announce, and many
 * to a notification, because Postgres commits notifying transactions one at a time.
 */
export class PostgresChannel {
  readonly #sender = randomUUID();
  readonly #database: Database;
  readonly #log: FastifyBaseLogger;
  readonly #receiver: Receiver;
  /** As JSON, so that equal messages go once. */
  readonly #outbox = new Set<string>();
  #listener?: pg.Client;
  #retry?: NodeJS.Timeout;

  constructor(database: Database, log: FastifyBaseLogger, receiver: Receiver) {
    this.#database = database;
    this.#log = log;
    this.#receiver = receiver;
  }

  send(topic: string, payload: unknown): void {
    if (this.#outbox.size === 0) setTimeout(() => this.#flush(), FLUSH_MS).unref();
    this.#outbox.add(JSON.stringify({ topic, payload }));
  }

  async listen(): Promise<void> {
    const client = new pg.Client({ connectionString: this.#database.url, keepAlive: true });
    this.#listener = client;
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...messages] = JSON.parse(payload);
      if (sender !== this.#sender) for (const { topic, payload } of messages) this.#receiver.onMessage(topic, payload);
    });
    client.on('error', () => this.#replace(client));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      this.#receiver.onConnect();
    } catch {
      this.#replace(client);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#flush(), this.#disconnect()]);
  }

  async #flush(): Promise<void> {
    const notifications = inPacks(this.#outbox).map((pack) => `["${this.#sender}",${pack.join()}]`);
    this.#outbox.clear();
    if (notifications.length === 0) return;
    await this.#database.pool
      .query('select pg_notify($1, text) from unnest($2::text[]) as text', [CHANNEL, notifications])
      .catch((err) => this.#log.warn({ err }, 'Other processes were not told of a change'));
  }

  async #disconnect(): Promise<void> {
    const client = this.#listener;
    this.#listener = undefined;
    clearTimeout(this.#retry);
    await client?.end();
  }

  #replace(client: pg.Client): void {
    if (client !== this.#listener) return;
    void this.#disconnect();
    this.#retry = setTimeout(() => this.listen(), RECONNECT_MS);
  }
}

function inPacks(messages: Iterable<string>): string[][] {
  const packs: string[][] = [];
  let room = 0;
  for (const message of messages) {
    const bytes = Buffer.byteLength(message) + 1;
    if (bytes > room) {
      packs.push([]);
      room = NOTIFICATION_BYTES;
    }
    packs.at(-1)?.push(message);
    room -= bytes;
  }
  return packs;
}
