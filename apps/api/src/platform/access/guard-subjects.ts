import type { WebSocket } from '@fastify/websocket';
import { FEED_CLOSE } from '@signalbox/contracts/close-codes';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/database.ts';
import { ApiError } from '../http/api-error.ts';
import type { App } from '../http/app.ts';
import type { PubSub } from '../pubsub/pubsub.ts';
import { ACCESS_CHANGED } from './access.ts';
import { requireVisible, subjectsIn } from './subjects.ts';
import { seesAllFlows } from './visible-flows.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Set for each socket's route. Any other may be asked for an upgrade too. */
    isSocket?: boolean;
  }
  interface FastifyRequest {
    /** A socket that is to be closed as soon as it opens. */
    isHidden: boolean;
  }
}

/** Throws a 404 unless the caller may see all that the request's address names. */
export async function requireSubjects(db: Db, { caller, routeOptions, params }: FastifyRequest): Promise<void> {
  if (!caller) return;
  for (const { kind, param } of subjectsIn(routeOptions.url ?? '')) {
    await requireVisible(db, caller, kind, (params as Record<string, string>)[param] ?? '');
  }
}

/**
 * A browser isn't told why an upgrade was refused, and would try again. So a socket to what is hidden opens, and closes
 * as one to what was deleted does. Call this before the websocket plugin is registered, which takes over the handler.
 */
export function closeHiddenSockets(app: App): void {
  app.decorateRequest('isHidden', false);
  app.addHook('onRoute', (route) => {
    if (!route.websocket) return;
    route.config = { ...route.config, isSocket: true };
    const serve = route.handler as unknown as (socket: WebSocket, request: FastifyRequest) => unknown;
    route.handler = function (this: FastifyInstance, socket: WebSocket, request: FastifyRequest) {
      return request.isHidden ? socket.close(FEED_CLOSE.notFound) : serve.call(this, socket, request);
    } as unknown as typeof route.handler;
  });
}

/** Keeps each route from callers who may not see what its address names, before its body is read. */
export function guardSubjects(app: App, { db, pubsub }: { db: Db; pubsub: PubSub }): void {
  /** For a download, or a request that waits. */
  const cutOffOnceHidden = (request: FastifyRequest, { raw }: FastifyReply): void => {
    const check = (): Promise<unknown> => requireSubjects(db, request).catch(() => raw.destroy());
    if (!raw.closed) raw.once('close', pubsub.subscribe(ACCESS_CHANGED, check));
  };

  app.addHook('onRequest', async (request, reply) => {
    if (!request.caller || seesAllFlows(request.caller)) return;
    try {
      await requireSubjects(db, request);
    } catch (error) {
      if (!request.ws || !request.routeOptions.config.isSocket || !(error instanceof ApiError)) throw error;
      request.isHidden = true;
    }
    // What is being deleted would look hidden.
    if (!request.ws && request.method !== 'DELETE') cutOffOnceHidden(request, reply);
  });
}
