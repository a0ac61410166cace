import type { Peer, ServerMessage } from '@signalbox/live';

/** One tab that has a flow open. */
export interface Editor {
  readonly id: string;
  readonly person: Peer['person'];
  send(message: ServerMessage): void;
  close(code: number): void;
}
