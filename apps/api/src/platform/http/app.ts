import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import Fastify, { LogController } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { guardRoutes } from '../access/guard.ts';
import { watchOpenSockets } from '../access/open-sockets.ts';
import { limitRates } from '../access/rate-limits.ts';
import type { App, Context } from '../context.ts';
import type { Settings } from '../settings/settings.ts';
import { handleError } from './error-handler.ts';
import { JSON_TYPES, parseJsonBody, validatorCompiler } from './input.ts';

export function createApp({ logLevel, proxies }: Settings): App {
  const app = Fastify({
    logger: { level: logLevel, formatters: { level: (level) => ({ level }) } },
    // Fastify would log each URL, and some of ours hold a token.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: proxies ?? false,
    bodyLimit: SERVER_LIMITS.requestBytes,
    frameworkErrors: handleError,
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(JSON_TYPES, { parseAs: 'buffer' }, parseJsonBody);
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(handleError);
  return app.withTypeProvider();
}

/** What applies to every route: headers, sockets, access and rate limits. */
export async function protect(app: App, context: Context): Promise<void> {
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
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: context.settings.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
  await app.register(websocket, { options: { maxPayload: SERVER_LIMITS.socketMessageBytes } });
  guardRoutes(app, context);
  watchOpenSockets(app, context);
  await limitRates(app, context);
}
