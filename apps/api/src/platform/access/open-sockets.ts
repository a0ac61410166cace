import type { IncomingMessage } from 'node:http';
import type { WebSocket } from '@fastify/websocket';
import { ACCESS_REVOKED, FEED_CLOSE } from '@signalbox/contracts/close-codes';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../database/database.ts';
import { ApiError } from '../http/api-error.ts';
import type { App } from '../http/app.ts';
import type { PubSub } from '../pubsub/pubsub.ts';
import { RECONNECTED } from '../pubsub/topic.ts';
import type { Access } from './access.ts';
import { ACCESS_CHANGED } from './access.ts';
import { audiencesOf } from './guard.ts';
import { requireSubjects } from './guard-subjects.ts';

/** How soon an expired session or a vanished peer is noticed. It also keeps proxies from closing a quiet socket. */
const CHECK_EVERY_MS = 30_000;

/** Closes a socket once its caller would no longer be let in or see what it is about, or no longer answers. */
export function watchOpenSockets(app: App, { access, db, pubsub }: { access: Access; db: Db; pubsub: PubSub }): void {
  const upgrades = new WeakMap<IncomingMessage, FastifyRequest>();
  app.addHook('onRequest', async (request) => {
    if (request.ws) upgrades.set(request.raw, request);
  });

  app.websocketServer.on('connection', (socket: WebSocket, raw: IncomingMessage) => {
    const request = upgrades.get(raw);
    if (!request) return socket.terminate();
    const admitAgain = async (): Promise<void> => {
      try {
        request.caller = await access.admit(request.headers, audiencesOf(request));
        await requireSubjects(db, request);
      } catch (error) {
        if (!(error instanceof ApiError)) return;
        if (error.status === 404) socket.close(FEED_CLOSE.notFound);
        else socket.close(ACCESS_REVOKED, 'Access was taken away');
      }
    };
    let answered = true;
    const timer = setInterval(() => {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
      void admitAgain();
    }, CHECK_EVERY_MS);
    const expiresAt = request.caller?.kind === 'api-key' && request.caller.expiresAt;
    const expiry = expiresAt ? setTimeout(admitAgain, waitUntilPast(expiresAt)) : undefined;
    const stops = [pubsub.subscribe(ACCESS_CHANGED, admitAgain), pubsub.subscribe(RECONNECTED, admitAgain)];
    socket.on('pong', () => {
      answered = true;
    });
    socket.on('close', () => {
      clearInterval(timer);
      clearTimeout(expiry);
      for (const stop of stops) stop();
    });
  });
}

/** A timer may fire a little early, and can't be set for more than 24 days. */
function waitUntilPast(time: Date): number {
  return Math.min(Math.max(time.getTime() - Date.now(), 0) + 20, 2 ** 31 - 1);
}
