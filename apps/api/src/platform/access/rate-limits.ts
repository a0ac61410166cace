import rateLimit from '@fastify/rate-limit';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import type { Database } from '../database/database.ts';
import { ApiError } from '../http/api-error.ts';
import type { App } from '../http/app.ts';
import type { Settings } from '../settings/settings.ts';
import type { Timer } from '../timer/timer.ts';
import { deleteEndedCounts, sharedCounts } from './shared-counts.ts';

export interface RateLimitDeps {
  database: Database;
  settings: Settings;
  timer: Timer;
}

/** Every route for `anyone` is limited by address, unless it sets `config.rateLimit` itself. */
export async function limitRates(app: App, { database, settings, timer }: RateLimitDeps): Promise<void> {
  // The embedded database has one process, which counts in its memory.
  const { embedded, pool } = database;
  if (!embedded) timer.add({ name: 'Clearing rate counts', everyMs: 60_000, run: () => deleteEndedCounts(pool) });
  app.addHook('onRoute', ({ config }) => {
    if (config?.access === 'anyone') config.rateLimit ??= { max: SERVER_LIMITS.publicRequestsPerMinute };
  });
  await app.register(rateLimit, {
    global: false,
    store: embedded ? undefined : sharedCounts(pool),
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
