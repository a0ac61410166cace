import { randomUUID } from 'node:crypto';
import { toNodeHandler, toWebRequest } from '@modelcontextprotocol/node';
import { createMcpHandler, isInitializeRequest, isLegacyRequest, isSpecType } from '@modelcontextprotocol/server';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import { keyHashOf } from '../../platform/access/bearer.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { refuseStream } from '../../platform/http/refuse-stream.ts';
import { agentOf } from './agents.ts';
import { ClientSession } from './client-session.ts';
import type { GatewayDeps } from './deps.ts';
import { guardedServer } from './guarded-server.ts';

const PATH = '/api/mcp/:slug';

const NO_SESSION = 'Before revision 2026-07-28, begin with initialize, and send the Mcp-Session-Id that it gives.';

/**
 * Streamable HTTP, with a server for each request. The earlier revisions have sessions, whose ids only tell one client's
 * calls from another's.
 */
export function mcpEndpoint(app: App, deps: GatewayDeps): void {
  const config = { access: 'agent-key', refusesLongNumbers: true } as const;
  const rateLimit = { max: SERVER_LIMITS.gatewayMessagesPerMinute, keyGenerator: keyHashOf };

  app.post(PATH, { config: { ...config, rateLimit }, schema: { params: slugParamsSchema } }, async (request, reply) => {
    const { body, headers } = request;
    const registered = (await deps.db.mcpServer.findUnique({ where: request.params })) ?? notFound('MCP server');
    const session = new ClientSession(deps, agentOf(request), headers);
    if (await isLegacyRequest(await toWebRequest(request.raw, body ?? null), body)) {
      if (isInitializeRequest(body)) reply.raw.setHeader('mcp-session-id', randomUUID());
      else if (!headers['mcp-session-id']) throw new ApiError(400, NO_SESSION);
      for (const message of [body].flat()) {
        const requestId = isSpecType.CancelledNotification(message) ? message.params.requestId : undefined;
        if (requestId !== undefined) await session.cancel(requestId);
      }
    }

    const server = guardedServer(deps, registered, session);
    reply.hijack();
    if (reply.raw.closed) return;
    // A stream can't be resumed, so a client that hangs up has given up its call.
    reply.raw.once('close', () => void server.close());
    await toNodeHandler(createMcpHandler(() => server))(request.raw, reply.raw, body ?? null);
  });

  app.route({
    method: ['GET', 'DELETE'],
    url: PATH,
    config,
    handler: refuseStream,
  });
}
