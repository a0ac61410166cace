import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { Db } from '../database/database.ts';
import type { App } from '../http/app.ts';
import type { PubSub } from '../pubsub/pubsub.ts';
import type { Access } from './access.ts';
import { guardRoutes } from './guard.ts';
import { closeHiddenSockets, guardSubjects } from './guard-subjects.ts';
import { watchOpenSockets } from './open-sockets.ts';
import { limitRates, type RateLimitDeps } from './rate-limits.ts';

/** What applies to every route: headers, sockets, access and rate limits. */
export async function protect(
  app: App,
  deps: RateLimitDeps & { access: Access; db: Db; pubsub: PubSub },
): Promise<void> {
  const { access, settings } = deps;
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        // Monaco and the dialogs write style elements as they run.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'", 'data:'],
        // Replies that are read aloud.
        mediaSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
  closeHiddenSockets(app);
  await app.register(websocket, { options: { maxPayload: SERVER_LIMITS.socketMessageBytes } });
  guardRoutes(app, access, settings);
  guardSubjects(app, deps);
  watchOpenSockets(app, deps);
  await limitRates(app, deps);
}
