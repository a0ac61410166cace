import type { WebSocket } from '@fastify/websocket';
import { FEED_CLOSE } from '@signalbox/contracts/close-codes';
import type { FastifyBaseLogger } from 'fastify';
import { ApiError } from './api-error.ts';

export interface Subscriber<Message> {
  /** Resolves once the message has gone out, so a feed that awaits it holds one message for a slow client. */
  send(message: Message): Promise<void>;
  gone: AbortSignal;
}

const TRY_AGAIN_LATER = 1013;

/** Runs a feed, and closes its socket with the code that tells the client whether to reconnect. */
export async function serveSocket<Message>(
  { log }: { log: FastifyBaseLogger },
  socket: WebSocket,
  feed: (subscriber: Subscriber<Message>) => Promise<void>,
): Promise<void> {
  const closed = new AbortController();
  socket.on('close', () => closed.abort());
  // As bytes, a message that waits is held once, and outside the heap.
  const send = (message: Message): Promise<void> => sendText(socket, Buffer.from(JSON.stringify(message)));
  try {
    await feed({ send, gone: closed.signal });
    socket.close(FEED_CLOSE.ended);
  } catch (err) {
    if (err instanceof ApiError) return socket.close(FEED_CLOSE.notFound);
    log.debug({ err }, 'A feed was cut');
    socket.close(TRY_AGAIN_LATER);
  }
}

function sendText(socket: WebSocket, bytes: Buffer): Promise<void> {
  return new Promise((resolve, reject) => {
    socket.send(bytes, { binary: false }, (error) => (error ? reject(error) : resolve()));
  });
}
