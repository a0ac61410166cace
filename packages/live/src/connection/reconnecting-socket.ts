import { type ClientMessage, LIVE_CLOSE, type ServerMessage } from './protocol.ts';

/** The part of a `WebSocket` that is needed. */
export interface Socket {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
}

export type Ending = 'deleted' | 'signed-out';

interface Handlers {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** With an `ending`, it won't reconnect by itself. */
  onClose(ending: Ending | undefined): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;
const PING_MS = 4_000;
/** A cut network closes no socket. Each try waits longer, as a large document may be on its way over a slow one. */
const silentPingsAfter = (failures: number): number => Math.min(3 * (failures + 1), 30);

export class ReconnectingSocket {
  readonly #open: () => Socket;
  readonly #handlers: Handlers;
  #socket: Socket | undefined;
  #isOpen = false;
  #failures = 0;
  #silentPings = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #pings: ReturnType<typeof setInterval> | undefined;

  constructor(open: () => Socket, handlers: Handlers) {
    this.#open = open;
    this.#handlers = handlers;
  }

  /** Does nothing while it has a socket. */
  connect(): void {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = this.#open();
    this.#socket = socket;
    this.#silentPings = 0;
    this.#pings = setInterval(() => {
      if (++this.#silentPings > silentPingsAfter(this.#failures)) this.drop();
      else this.send({ type: 'ping' });
    }, PING_MS);
    // A close follows every error, and Node's sockets throw one that nobody listens for.
    socket.addEventListener('error', () => {});
    socket.addEventListener('open', () => {
      if (socket !== this.#socket) return;
      this.#isOpen = true;
      this.#handlers.onOpen();
    });
    socket.addEventListener('message', ({ data }) => {
      if (socket !== this.#socket) return;
      const message: ServerMessage = JSON.parse(String(data));
      this.#silentPings = 0;
      if (message.type === 'stored' || message.type === 'pong') this.#failures = 0;
      this.#handlers.onMessage(message);
    });
    socket.addEventListener('close', ({ code }) => {
      if (socket !== this.#socket) return;
      if (code === LIVE_CLOSE.deleted) this.drop('deleted');
      else this.drop(code === LIVE_CLOSE.signedOut ? 'signed-out' : undefined);
    });
  }

  send(message: ClientMessage): void {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /** Gives up this socket, and tries another after a while. */
  drop(ending?: Ending): void {
    this.close();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Spread out, as a server that restarts drops every editor at once.
    if (!ending) this.#retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
    this.#handlers.onClose(ending);
  }

  close(): void {
    const socket = this.#socket;
    [this.#socket, this.#isOpen] = [undefined, false];
    clearTimeout(this.#retry);
    clearInterval(this.#pings);
    socket?.close();
  }
}
