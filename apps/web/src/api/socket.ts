import { ACCESS_REVOKED, FEED_CLOSE } from '@signalbox/contracts/close-codes';
import ReconnectingWebSocket from 'partysocket/ws';
import { urlOf } from './client.ts';
import { recheckSession } from './query-client.ts';

interface Listeners<Message> {
  onMessage: (message: Message) => void;
  onConnected?: (connected: boolean) => void;
  /** The server says that there is no such feed. */
  onGone?: () => void;
}

export function socketUrlOf(path: string): string {
  return `${location.origin.replace(/^http/, 'ws')}${urlOf(path)}`;
}

/**
 * Listens to a socket of JSON messages until the returned function is called, and reconnects when it drops.
 * `path` is asked for at each attempt, so that a feed can say where it left off.
 */
export function listen<Message>(
  path: () => string,
  { onMessage, onConnected, onGone }: Listeners<Message>,
): () => void {
  const url = (): string => socketUrlOf(path());
  const socket = new ReconnectingWebSocket(url, [], { minReconnectionDelay: 500, maxReconnectionDelay: 5_000 });
  socket.onopen = () => onConnected?.(true);
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  socket.onclose = ({ code }) => {
    onConnected?.(false);
    if (code === FEED_CLOSE.notFound) onGone?.();
    if (code === ACCESS_REVOKED) recheckSession();
  };
  return () => {
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  };
}
