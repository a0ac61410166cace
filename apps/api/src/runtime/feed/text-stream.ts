import type { PubSub } from '../../platform/pubsub/pubsub.ts';
import { runText, runWatched } from '../log/topics.ts';

const FLUSH_MS = 40;
/** Small enough to cross between processes however it is escaped. */
const PIECE_LENGTH = 1000;

/** Passes one call's text to whoever watches its run, a few tokens at a time. */
export class TextStream {
  readonly #pubsub: PubSub;
  readonly #runId: string;
  readonly #call: string;
  #text = '';
  #sent = 0;
  #timer: NodeJS.Timeout | undefined;
  #stopListening: (() => void) | undefined;

  constructor(pubsub: PubSub, runId: string, call: string) {
    this.#pubsub = pubsub;
    this.#runId = runId;
    this.#call = call;
  }

  /** `text` replaces what stands from `offset` on. */
  readonly write = (text: string, offset: number): void => {
    this.#text = (offset < this.#text.length ? this.#text.slice(0, offset) : this.#text) + text;
    this.#sent = Math.min(this.#sent, offset);
    this.#stopListening ??= this.#pubsub.subscribe(runWatched(this.#runId), () => {
      this.#sent = 0;
      this.#flushSoon();
    });
    this.#flushSoon();
  };

  /** What is still unsent is dropped: the answer brings all of it. */
  close(): void {
    clearTimeout(this.#timer);
    this.#stopListening?.();
  }

  #flushSoon(): void {
    this.#timer ??= setTimeout(() => this.#flush(), FLUSH_MS);
  }

  #flush(): void {
    this.#timer = undefined;
    for (let offset = this.#sent; offset < this.#text.length; offset += PIECE_LENGTH) {
      const text = this.#text.slice(offset, offset + PIECE_LENGTH);
      this.#pubsub.publish(runText(this.#runId), { type: 'text', call: this.#call, offset, text });
    }
    this.#sent = this.#text.length;
  }
}
