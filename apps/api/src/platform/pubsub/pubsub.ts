import { EventEmitter } from 'node:events';
import type { TextPiece } from '@signalbox/contracts/feed';
import { Bell } from '../process/wakeup.ts';

/** Hints that something is worth reading again. One may be lost between processes, so every listener also polls. */
export type Signal =
  | { topic: `logged:${string}` }
  | { topic: `rested:${string}` }
  | { topic: `commanded:${string}` }
  /** Somebody began to watch this run, and lacks the model text so far. */
  | { topic: `watched:${string}` }
  | { topic: `text:${string}`; piece: TextPiece }
  | { topic: 'reviews' };

type Topic = Signal['topic'];
type SignalOf<T extends Topic> = T extends `text:${string}` ? Extract<Signal, { piece: TextPiece }> : Signal;

const POLL_MS = 2000;

export class Signals {
  readonly #listeners = new EventEmitter().setMaxListeners(0);
  /** Set where other processes share the database. */
  relay: ((signal: Signal) => void) | undefined;

  send(signal: Signal): void {
    this.deliver(signal);
    this.relay?.(signal);
  }

  /** To this process alone. */
  deliver(signal: Signal): void {
    this.#listeners.emit(signal.topic, signal);
  }

  /** Returns the function that stops listening. */
  on<T extends Topic>(topic: T, listener: (signal: SignalOf<T>) => void): () => void {
    this.#listeners.on(topic, listener);
    return () => this.#listeners.off(topic, listener);
  }

  /** Yields at once, then after signals or a quiet spell, until aborted. Signals sent meanwhile count as one. */
  async *changes(topic: Topic, until: AbortSignal, pollMs = POLL_MS): AsyncGenerator<void> {
    const bell = new Bell();
    const stopListening = this.on(topic, bell.ring);
    until.addEventListener('abort', bell.ring);
    try {
      while (!until.aborted) {
        yield;
        await bell.rung(pollMs);
      }
    } finally {
      stopListening();
      until.removeEventListener('abort', bell.ring);
    }
  }
}
