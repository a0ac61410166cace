// What an editor and the server say to each other, as JSON. Updates and summaries are in base64.

export const LIVE_LIMITS = {
  /** One update, which after a time offline holds all that was done in it. */
  updateBytes: 32 * 2 ** 20,
  /** A document with what it remembers of deleted things. Past it, the server starts it anew from the flow. */
  documentBytes: 64 * 2 ** 20,
  /** What one editor tells the others of its cursor and selection, as JSON. */
  presenceBytes: 4_096,
  /** For one socket. */
  messagesPerSecond: 200,
} as const;

export interface Peer {
  /** Of the socket, so a person has one for each tab. */
  id: string;
  person: { id: string; name: string };
  /** Whatever that editor sent, unchecked. */
  state: unknown;
}

export type Notice = { type: 'saved'; by: Peer['person']; version: number } | { type: 'role'; role: string };

export type ClientMessage =
  /** Asks for `welcome`. An editor that has the document says which it has, and how much of it. */
  | { type: 'hello'; has?: { lineage: string; summary: string } }
  /** The start of an update that is too long for one message. */
  | { type: 'part'; data: string }
  /** The next is sent only after this one's `stored` or `refused`, or as the editor closes. */
  | { type: 'update'; data: string }
  | { type: 'presence'; state: unknown }
  | { type: 'ping' };

export type ServerMessage =
  /** Documents of one lineage grew from one seed, and only they can merge. `data` is what the editor lacks. */
  | { type: 'welcome'; lineage: string; summary: string; data: string }
  | { type: 'update'; data: string }
  /** The update is committed. With `reverted`, the server took a part of it back, for that reason. */
  | { type: 'stored'; reverted?: string }
  /** Nothing of the update was kept, so the editor starts again from the server's document. */
  | { type: 'refused'; message: string }
  /** The server lost track of what the editor has, and takes no update until another `hello`. */
  | { type: 'again' }
  | { type: 'peer'; peer: Peer }
  | { type: 'left'; id: string }
  | { type: 'notice'; notice: Notice }
  | { type: 'pong' };

/** After any other close code, reconnect. */
export const LIVE_CLOSE = { signedOut: 4401, deleted: 4404 } as const;
