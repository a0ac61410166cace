import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  LogController,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from 'fastify';
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Settings } from '../settings/settings.ts';
import { handleError } from './error-handler.ts';
import { JSON_TYPES, parseJsonBody, validatorCompiler } from './input.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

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
