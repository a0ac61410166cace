import type { FastifyRequest } from 'fastify';
import { ApiError } from '../http/api-error.ts';
import type { App } from '../http/app.ts';
import type { Settings } from '../settings/settings.ts';
import type { Access } from './access.ts';
import type { Audience } from './caller.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a route that goes by no cookie, so that a form on another site may post to it. */
    anyOrigin?: boolean;
  }
}

export function audiencesOf(request: FastifyRequest): Audience[] {
  return request.is404 ? ['anyone'] : [request.routeOptions.config.access ?? []].flat();
}

/** Holds every route and socket to the access that it declares, before its body is read. */
export function guardRoutes(app: App, access: Access, settings: Settings): void {
  app.decorateRequest('caller', null);
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${method} ${url} must declare config.access`);
  });
  app.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    if (!request.routeOptions.config.anyOrigin) checkOrigin(request, settings.publicUrl);
    request.caller = await access.admit(request.headers, audiencesOf(request));
  });
}

/** A browser names the page behind each change and socket, and no other site's page may make one. */
function checkOrigin({ method, headers, host }: FastifyRequest, publicUrl?: string): void {
  const { origin, upgrade } = headers;
  if (!origin || (!upgrade && (method === 'GET' || method === 'HEAD'))) return;
  if (origin === publicUrl || URL.parse(origin)?.host === host) return;
  throw new ApiError(403, 'This request comes from another site. If Signalbox is behind a proxy, set SIGNALBOX_URL.', {
    code: 'wrong-origin',
  });
}
