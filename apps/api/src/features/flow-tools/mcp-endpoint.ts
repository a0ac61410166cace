import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, isInitializeRequest } from '@modelcontextprotocol/server';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { waitQuerySchema } from '@signalbox/contracts/runs';
import { FLOW_TOOLS_PATH } from '@signalbox/contracts/triggers';
import { RUN_LIMITS } from '@signalbox/graph';
import { z } from 'zod';
import { keyHashOf } from '../../platform/access/bearer.ts';
import type { App } from '../../platform/http/app.ts';
import { refuseStream } from '../../platform/http/refuse-stream.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { Client } from './client.ts';
import type { FlowToolDeps } from './deps.ts';
import { flowServer } from './mcp-server.ts';

/** Many clients give up on a call after a minute, progress or not, and giving up cancels the run. */
const WAIT_SECONDS = 50;

const querystring = z.object({ wait: waitQuerySchema.shape.wait.unwrap().default(WAIT_SECONDS) });

/** Room for a file of the largest size, in base64. */
const bodyLimit = Math.ceil((RUN_LIMITS.fileBytes * 4) / 3) + SERVER_LIMITS.requestBytes;

/** Streamable HTTP with a server for each request, so that any process can take any message. */
export function mcpEndpoint(app: App, deps: FlowToolDeps): void {
  const config = { access: 'api-key' } as const;
  const tags = ['Flows as tools'];
  const summary = 'Take an MCP message, by Streamable HTTP';
  const rateLimit = { max: SERVER_LIMITS.flowToolMessagesPerMinute, keyGenerator: keyHashOf };

  app.post(
    FLOW_TOOLS_PATH,
    { config: { ...config, rateLimit }, bodyLimit, schema: { tags, summary, querystring } },
    async (request, reply) => {
      const client = new Client(deps, request);
      // Before revision 2026-07-28 a cancellation comes in a request of its own, and the session says whose call it means.
      if (isInitializeRequest(request.body)) reply.raw.setHeader('mcp-session-id', randomUUID());
      await client.heedCancellations(request.body);
      const until = waitSignal(deps, reply, request.query.wait);
      const handler = createMcpHandler(({ era }) =>
        flowServer(deps, {
          client,
          until,
          isCancelled: () => era === 'modern' && reply.raw.destroyed && !deps.stopping.aborted,
        }),
      );
      reply.hijack();
      await toNodeHandler(handler)(request.raw, reply.raw, request.body ?? null);
    },
  );

  app.route({
    method: ['GET', 'DELETE'],
    url: FLOW_TOOLS_PATH,
    config,
    schema: { tags, summary: 'Answer 405, as no stream or session is kept' },
    handler: refuseStream,
  });
}
