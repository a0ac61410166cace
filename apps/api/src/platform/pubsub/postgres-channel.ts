import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { Database } from '../database/database.ts';

/** The payload of each topic. A feature adds its own by augmenting this interface. */
export interface Topics {
  /** Notices from other processes may have been missed, so look at the database again. */
  reconnected: null;
}

const CHANNEL = 'signalbox';
const RECONNECT_MS = 500;

/** Tells every process of the installation that something happened. A hint only: the database holds the truth. */
export class Notices {
  readonly #local = new EventEmitter().setMaxListeners(0);
  readonly #sender = randomUUID();
  readonly #database: Database;
  readonly #log: FastifyBaseLogger;
  #listener?: pg.Client;
  #retry?: NodeJS.Timeout;

  constructor(database: Database, log: FastifyBaseLogger) {
    this.#database = database;
    this.#log = log;
  }

  /** Call it after the commit. This process hears it at once. Postgres carries less than 8,000 bytes of JSON. */
  send<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]): void {
    this.#local.emit(topic, payload);
    if (this.#database.embedded) return;
    this.#database.pool
      .query('select pg_notify($1, $2)', [CHANNEL, JSON.stringify([this.#sender, topic, payload])])
      .catch((err) => this.#log.warn({ err, topic }, 'A notice was not sent'));
  }

  /** Gives back the function that stops listening. */
  on<Topic extends keyof Topics>(topic: Topic, listener: (payload: Topics[Topic]) => unknown): () => void {
    const guarded = async (payload: Topics[Topic]): Promise<void> => {
      try {
        await listener(payload);
      } catch (err) {
        this.#log.error({ err, topic }, 'A notice was not handled');
      }
    };
    this.#local.on(topic, guarded);
    return () => this.#local.off(topic, guarded);
  }

  async listen(): Promise<void> {
    if (this.#database.embedded) return;
    const client = new pg.Client({ connectionString: this.#database.url, keepAlive: true });
    this.#listener = client;
    client.on('notification', ({ payload = '' }) => {
      const [sender, topic, content] = JSON.parse(payload);
      if (sender !== this.#sender) this.#local.emit(topic, content);
    });
    client.on('error', () => this.#replace(client));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      this.#local.emit('reconnected', null);
    } catch {
      this.#replace(client);
    }
  }

  async close(): Promise<void> {
    const client = this.#listener;
    this.#listener = undefined;
    clearTimeout(this.#retry);
    await client?.end();
  }

  #replace(client: pg.Client): void {
    if (client !== this.#listener) return;
    void this.close();
    this.#retry = setTimeout(() => this.listen(), RECONNECT_MS);
  }
}
