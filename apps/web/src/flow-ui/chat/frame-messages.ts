import type { StartVisit } from '@signalbox/contracts/chat';

/** What the chat's frame tells the page round it. It begins with `ready`. */
export type FromFrame = { type: 'ready' } | { type: 'close' } | { type: 'started'; chatId: string };

/** The page's answer, which it sends again when any of it changes. */
export interface ToFrame extends Pick<StartVisit, 'user' | 'input'> {
  type: 'visit';
  /** The chat that it was last told of. */
  chatId: string | null;
}
