import rateLimit from '@fastify/rate-limit';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { ApiError } from '../http/api-error.ts';
import type { App } from '../http/app.ts';
import type { Settings } from '../settings/settings.ts';

/** Every route for `anyone` is limited by address, unless it sets `config.rateLimit` itself. */
export async function limitRates(app: App, settings: Settings): Promise<void> {
  app.addHook('onRoute', ({ config }) => {
    if (config?.access === 'anyone') config.rateLimit ??= { max: SERVER_LIMITS.publicRequestsPerMinute };
  });
  await app.register(rateLimit, {
    global: false,
    timeWindow: '1 minute',
    allowList: () => !settings.rateLimits,
    errorResponseBuilder: (_request, { max, after }) =>
      new ApiError(429, `That is over the limit of ${max} requests a minute. Try again in ${after}.`),
  });
  // The plugin puts its hook after a route's own, where a wrong secret would be refused without being counted.
  app.addHook('onRoute', (route) => {
    const hooks = [route.onRequest ?? []].flat();
    if (route.config?.rateLimit) route.onRequest = [...hooks.slice(-1), ...hooks.slice(0, -1)];
  });
}
