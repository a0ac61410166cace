import type { Reply } from './reply.ts';

/** `text` replaces what stands from `offset` on. */
export type OnText = (text: string, offset: number) => void;

/** Passes a reply's text on as it grows. */
export class TextRelay {
  hasShownText = false;
  readonly #onText: OnText | undefined;
  readonly #holdsBack: boolean;

  /** With `holdsBack`, text waits for as long as a closing tag could still show it to be reasoning. */
  constructor(onText: OnText | undefined, holdsBack: boolean) {
    this.#onText = onText;
    this.#holdsBack = holdsBack;
  }

  pass(reply: Reply): void {
    if (!this.#onText || (this.#holdsBack && !reply.hasReasoned)) return;
    const text = reply.takeUnread();
    if (text === '') return;
    this.hasShownText = true;
    this.#onText(text, reply.text.length - text.length);
  }
}
