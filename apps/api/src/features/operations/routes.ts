import { collectDefaultMetrics, Histogram } from 'prom-client';
import { z } from 'zod';
import type { App } from '../../platform/http/app.ts';
import type { OperationsDeps } from './deps.ts';

const response = { 200: z.object({ status: z.literal('ok') }) };
const probe = { access: 'anyone', rateLimit: false } as const;
const tags = ['Operations'];

/** Health, readiness and metrics, which workers serve too. Added before all other routes, so as to measure them. */
export function operationsRoutes(app: App, deps: OperationsDeps): void {
  measureRequests(app, deps);

  app.get('/api/health', { config: probe, schema: { tags, summary: 'The process is alive', response } }, () => ({
    status: 'ok' as const,
  }));

  app.get('/api/ready', { config: probe, schema: { tags, summary: 'The database answers', response } }, async () => {
    await deps.database.pool.query('select 1');
    return { status: 'ok' as const };
  });

  app.get(
    '/api/metrics',
    { config: { access: ['admin', 'api-key'] }, schema: { tags, summary: "Metrics in Prometheus's text format" } },
    async (_request, reply) => reply.type(deps.metrics.contentType).send(await deps.metrics.metrics()),
  );
}

function measureRequests(app: App, { metrics }: OperationsDeps): void {
  collectDefaultMetrics({ register: metrics });
  const durations = new Histogram({
    name: 'signalbox_http_request_duration_seconds',
    help: 'Time taken to answer a request.',
    labelNames: ['method', 'route', 'status'],
    registers: [metrics],
  });
  app.addHook('onResponse', async ({ method, routeOptions, log }, { statusCode, elapsedTime }) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    durations.observe(labels, elapsedTime / 1000);
    log.debug({ ...labels, ms: Math.round(elapsedTime) }, 'Answered a request');
  });
}
