import { randomUUID } from 'node:crypto';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CancelledNotificationSchema,
  isInitializeRequest,
  LATEST_PROTOCOL_VERSION,
} from '@modelcontextprotocol/sdk/types.js';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { slugParamsSchema } from '@signalbox/contracts/tools';
import type { FastifyRequest } from 'fastify';
import { bearerOf } from '../../platform/access/bearer.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { agentOf } from './agents.ts';
import { ClientSession } from './client-session.ts';
import type { GatewayDeps } from './deps.ts';
import { guardedServer } from './guarded-server.ts';

const PATH = '/api/mcp/:slug';

// A client of a later revision takes a 400 without that revision's error codes as its cue to use `initialize`.
const NO_SESSION = `This endpoint speaks MCP up to revision ${LATEST_PROTOCOL_VERSION}. Begin with initialize, and send the Mcp-Session-Id that it gives.`;

/** Streamable HTTP, with a transport for each request. A session's id only tells one client's calls from another's. */
export function mcpEndpoint(app: App, deps: GatewayDeps): void {
  const config = { access: 'agent-key', refusesLongNumbers: true } as const;
  const rateLimit = { max: SERVER_LIMITS.gatewayMessagesPerMinute, keyGenerator: keyHashOf };

  app.post(PATH, { config: { ...config, rateLimit }, schema: { params: slugParamsSchema } }, async (request, reply) => {
    const { body, headers } = request;
    const registered = (await deps.db.mcpServer.findUnique({ where: request.params })) ?? notFound('MCP server');
    if (isInitializeRequest(body)) reply.raw.setHeader('mcp-session-id', randomUUID());
    else if (!headers['mcp-session-id']) throw new ApiError(400, NO_SESSION);

    const session = new ClientSession(deps, agentOf(request), headers);
    for (const message of [body].flat()) {
      const requestId = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (requestId !== undefined) await session.cancel(requestId);
    }

    const server = guardedServer(deps, registered, session);
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    reply.hijack();
    if (reply.raw.closed) return server.close();
    // A stream can't be resumed, so a client that hangs up has given up its call.
    reply.raw.once('close', () => void server.close());
    await transport.handleRequest(request.raw, reply.raw, body);
  });

  app.route({
    method: ['GET', 'DELETE'],
    url: PATH,
    config,
    handler(_request, reply) {
      reply.header('allow', 'POST');
      throw new ApiError(405, 'This endpoint keeps no stream or session open. Send each message with POST.');
    },
  });
}

function keyHashOf({ headers }: FastifyRequest): string {
  return hashOf(bearerOf(headers) ?? '');
}
