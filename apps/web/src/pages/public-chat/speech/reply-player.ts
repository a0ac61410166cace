import type { SpokenPart } from '@signalbox/contracts/speech';
import { api } from '../../../api/client.ts';

const CANNOT_PLAY = 'Your browser did not play this reply. Try again.';

/** Plays one chat's replies. It keeps what it has fetched, so to hear one again costs nothing. */
export class ReplyPlayer {
  readonly #params: { token: string; id: string };
  readonly #audio = new Audio();
  readonly #fetched = new Map<string, Promise<SpokenPart>>();

  constructor(token: string, id: string) {
    this.#params = { token, id };
  }

  /** Call it during a tap: Safari lets only an element that was loaded during one make sound later. */
  unlock(): void {
    if (this.#audio.paused) this.#audio.load();
  }

  /** Resolves when the reply is over or the signal has aborted. What it throws can be shown as it is. */
  async play(position: number, signal: AbortSignal, onSound: () => void): Promise<void> {
    for (let part = 0; !signal.aborted; part++) {
      const { audio, isLast } = await this.#fetch(position, part);
      if (signal.aborted) return;
      if (!isLast) void this.#fetch(position, part + 1);
      onSound();
      await this.#sound(audio, signal);
      if (isLast) return;
    }
  }

  #fetch(position: number, part: number): Promise<SpokenPart> {
    const key = `${position} ${part}`;
    const fetched =
      this.#fetched.get(key) ??
      api.post('/public/chat/:token/chats/:id/speech', { params: this.#params, body: { position, part } });
    this.#fetched.set(key, fetched);
    fetched.catch(() => this.#fetched.delete(key));
    return fetched;
  }

  #sound(source: string, signal: AbortSignal): Promise<void> {
    const audio = this.#audio;
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(CANNOT_PLAY));
      signal.addEventListener('abort', () => resolve(audio.pause()));
      audio.onended = () => resolve();
      audio.onerror = fail;
      audio.src = source;
      audio.play().catch(fail);
    });
  }
}
