import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { WebSocket } from '@fastify/websocket';
import { type ClientMessage, LIVE_CLOSE, LIVE_LIMITS, type Peer, type ServerMessage } from '@signalbox/live';
import pLimit from 'p-limit';
import { z } from 'zod';
import { ACCESS_CHANGED } from '../../platform/access/access.ts';
import type { SignedIn } from '../../platform/access/caller.ts';
import { requireVisible } from '../../platform/access/subjects.ts';
import { isDatabaseDown } from '../../platform/database/faults.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { EditingDeps } from './deps.ts';
import type { Editor } from './editor.ts';
import type { Room } from './room.ts';

const messageSchema: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), has: z.object({ lineage: z.string(), summary: z.string() }).optional() }),
  z.object({ type: z.literal('part'), data: z.string() }),
  z.object({ type: z.literal('update'), data: z.string() }),
  z.object({ type: z.literal('presence'), state: z.unknown() }),
  z.object({ type: z.literal('ping') }),
]);

const BROKE_THE_RULES = 1008;
const TRY_AGAIN_LATER = 1013;
/** An editor waits for each answer, so it has an update and a `hello` or two outstanding at most. */
const MOST_WAITING = 4;
const TOO_LARGE = `These edits are over the limit of ${LIVE_LIMITS.updateBytes / 2 ** 20} MB at a time.`;

/** Reads an editor's messages, holds them to the limits, and hands them to the flow's room in order. */
export class EditorSocket implements Editor {
  readonly id = randomUUID();
  readonly person: Peer['person'];
  readonly #deps: EditingDeps;
  readonly #socket: WebSocket;
  readonly #flowId: string;
  readonly #headers: IncomingHttpHeaders;
  readonly #inTurn = pLimit(1);
  #role: SignedIn['role'];
  #parts: Buffer[] = [];
  #partBytes = 0;
  #rate = { since: 0, messages: 0 };

  constructor(
    deps: EditingDeps,
    socket: WebSocket,
    { flowId, person, headers }: { flowId: string; person: SignedIn; headers: IncomingHttpHeaders },
  ) {
    this.#deps = deps;
    this.#socket = socket;
    this.#flowId = flowId;
    this.#headers = headers;
    this.#role = person.role;
    this.person = { id: person.id, name: person.name };
  }

  attend(room: Room): void {
    room.enter(this);
    const stop = this.#deps.pubsub.subscribe(ACCESS_CHANGED, () => this.#admit().catch((err) => this.#fail(err)));
    this.#socket.on('message', (data) => {
      try {
        if (this.#socket.readyState !== this.#socket.OPEN) return;
        this.#count();
        this.#hear(room, messageSchema.parse(JSON.parse(String(data))));
      } catch {
        this.close(BROKE_THE_RULES);
      }
    });
    this.#socket.on('close', () => {
      stop();
      room.presence.leave(this);
      // The last edits of a tab that is closing are still to be stored.
      void this.#inTurn(() => room.leave(this));
    });
  }

  send(message: ServerMessage): void {
    // One that has stopped reading catches up when it reconnects.
    if (this.#socket.bufferedAmount > 2 * LIVE_LIMITS.documentBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  close(code: number): void {
    this.#socket.close(code);
  }

  #hear(room: Room, message: ClientMessage): void {
    if (message.type === 'ping') this.send({ type: 'pong' });
    else if (message.type === 'presence') room.presence.update(this, message.state);
    else if (message.type === 'hello') this.#queue(() => room.greet(this, message.has));
    else {
      const part = Buffer.from(message.data, 'base64');
      this.#partBytes += part.length;
      const fits = this.#partBytes <= LIVE_LIMITS.updateBytes;
      if (fits && part.length > 0) this.#parts.push(part);
      if (message.type === 'part') return;
      const update = Buffer.concat(this.#parts.splice(0));
      this.#partBytes = 0;
      this.#queue(async () => (fits ? room.submit(this, await this.#admit(), update) : room.refuse(this, TOO_LARGE)));
    }
  }

  #count(): void {
    if (Date.now() - this.#rate.since >= 1_000) this.#rate = { since: Date.now(), messages: 0 };
    if (++this.#rate.messages > LIVE_LIMITS.messagesPerSecond) throw new RangeError('Too many messages');
  }

  #queue(work: () => Promise<void>): void {
    if (this.#inTurn.pendingCount >= MOST_WAITING) throw new RangeError('Too many messages wait');
    this.#inTurn(work).catch((err) => this.#fail(err));
  }

  /** Asked for every update, so that a role, a session or a folder that was taken away counts at once. */
  async #admit(): Promise<SignedIn> {
    const person = (await this.#deps.access.admit(this.#headers, ['tester'])) as SignedIn;
    await requireVisible(this.#deps.db, person, 'flow', this.#flowId);
    if (person.role !== this.#role) this.send({ type: 'notice', notice: { type: 'role', role: person.role } });
    this.#role = person.role;
    return person;
  }

  #fail(err: unknown): void {
    if (err instanceof ApiError) this.close(err.status === 404 ? LIVE_CLOSE.deleted : LIVE_CLOSE.signedOut);
    else {
      this.#deps.log[isDatabaseDown(err) ? 'debug' : 'error']({ err }, "An editor's message was not handled");
      this.close(TRY_AGAIN_LATER);
    }
  }
}
