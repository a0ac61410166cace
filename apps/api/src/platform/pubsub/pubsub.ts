import { EventEmitter } from 'node:events';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/database.ts';
import { Wakeup } from '../process/wakeup.ts';
import { PostgresChannel } from './postgres-channel.ts';
import { RECONNECTED, type Topic } from './topic.ts';

const POLL_MS = 2000;

/**
 * Tells every process of the installation that something happened. A message is only a hint, and one can be lost
 * between processes: the database holds the truth.
 */
export class PubSub {
  readonly #local = new EventEmitter().setMaxListeners(0);
  readonly #log: FastifyBaseLogger;
  /** The embedded database has no other process to tell. */
  readonly #channel: PostgresChannel | undefined;

  constructor(database: Database, log: FastifyBaseLogger) {
    this.#log = log;
    this.#channel = database.embedded
      ? undefined
      : new PostgresChannel(database, log, {
          onMessage: (topic, payload) => this.#local.emit(topic, payload),
          onConnect: () => this.#local.emit(RECONNECTED),
        });
  }

  /** Call it after the commit. This process hears it at once. The payload must be JSON of under 7,000 bytes. */
  publish(topic: Topic): void;
  publish<Payload>(topic: Topic<Payload>, payload: Payload): void;
  publish(topic: string, payload?: unknown): void {
    this.#local.emit(topic, payload);
    this.#channel?.send(topic, payload);
  }

  /** Gives the function that unsubscribes. */
  subscribe<Payload>(topic: Topic<Payload>, listener: (payload: Payload) => unknown): () => void {
    const guarded = async (payload: Payload): Promise<void> => {
      try {
        await listener(payload);
      } catch (err) {
        this.#log.error({ err, topic }, 'A message was not handled');
      }
    };
    this.#local.on(topic, guarded);
    return () => this.#local.off(topic, guarded);
  }

  /** Yields at once, then after messages or a quiet spell, until aborted. Messages that come meanwhile count as one. */
  async *changes(topic: Topic, until: AbortSignal, pollMs = POLL_MS): AsyncGenerator<void> {
    const wakeup = new Wakeup();
    const unsubscribe = this.subscribe(topic, wakeup.wake);
    until.addEventListener('abort', wakeup.wake);
    try {
      while (!until.aborted) {
        yield;
        await wakeup.wait(pollMs);
      }
    } finally {
      unsubscribe();
      until.removeEventListener('abort', wakeup.wake);
    }
  }

  async start(): Promise<void> {
    await this.#channel?.listen();
  }

  async stop(): Promise<void> {
    await this.#channel?.close();
  }
}
