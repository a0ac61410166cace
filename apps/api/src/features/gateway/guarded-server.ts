import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  CallToolRequestParamsSchema,
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import type { JsonObject } from '@signalbox/conditions';
import { jsonObjectSchema } from '@signalbox/contracts/tools';
import { CallProblem } from '@signalbox/providers/problem';
import { type CallToolResult, callMcpTool, type McpTool } from '@signalbox/providers/tools/mcp';
import type { z } from 'zod';
import type { McpServer } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { ClientSession } from './client-session.ts';
import type { GatewayDeps } from './deps.ts';
import type { Waiting } from './held-calls.ts';
import { refuseLongNumbers } from './long-numbers.ts';

type Exchange = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** The SDK's own schema would lose an argument named `__proto__`. */
const callSchema = CallToolRequestSchema.extend({
  params: CallToolRequestParamsSchema.extend({ arguments: jsonObjectSchema.optional() }),
});

/** Stands in for a registered MCP server: the same tools, with the entry policy before each call. */
export function guardedServer(
  deps: GatewayDeps,
  { slug, name, instructions }: McpServer,
  session: ClientSession,
): Server {
  const server = new Server(
    { name: slug, title: name, version: '1' },
    { capabilities: { tools: {} }, instructions: instructions ?? undefined },
  );

  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const rows = await deps.db.mcpTool.findMany({ where: { serverSlug: slug }, orderBy: { name: 'asc' } });
    // `execution` would offer to run a tool as a task, which the gateway doesn't pass on.
    return { tools: rows.map((row): McpTool => ({ ...JSON.parse(row.definition), execution: undefined })) };
  });

  server.setRequestHandler(callSchema, async ({ params }, exchange) => {
    try {
      return await judgeAndForward(deps, slug, session, params, exchange);
    } catch (err) {
      if (err instanceof McpError) throw err;
      return { isError: true, content: [{ type: 'text', text: refusalOf(deps, slug, err).message }] };
    }
  });
  return server;
}

async function judgeAndForward(
  deps: GatewayDeps,
  serverSlug: string,
  session: ClientSession,
  { name, arguments: args = {}, _meta }: z.infer<typeof callSchema>['params'],
  exchange: Exchange,
): Promise<CallToolResult> {
  const { db, heldCalls, toolbox } = deps;
  const tool = { serverSlug, name: storable(name) };
  if ((await db.mcpTool.count({ where: tool })) === 0)
    throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${name}`);
  // Progress comes from the gateway, and not from the server.
  const { progressToken: _, ...meta } = (_meta ?? {}) as JsonObject;
  refuseLongNumbers({ args, meta });
  const request = { agent: session.agent, server: serverSlug, tool: name, args };
  return heldCalls.forward(request, waitingOf(deps, session, exchange), async (lastCheck) => {
    // A review can take hours, in which the server may have been changed or removed.
    const server = await db.mcpServer.findUnique({ where: { slug: serverSlug } });
    if (!server) throw new CallProblem('This server is no longer registered, so the call was not made.');
    // A call that the gateway holds back, or that its client gives up, says nothing of the tool.
    let isHeldBack = false;
    const beforeSending = (): Promise<void> =>
      lastCheck().catch((err) => {
        isHeldBack = true;
        throw refusalOf(deps, serverSlug, err);
      });
    const note = (failed: boolean): Promise<void> => toolbox.noteOutcome(`${serverSlug}.${tool.name}`, failed);
    try {
      const result = await callMcpTool(
        toolbox.open(server),
        await toolbox.network(),
        { name, arguments: args, ...(Object.keys(meta).length > 0 && { _meta: meta }) },
        { signal: exchange.signal, beforeSending },
      );
      await note(Boolean(result.isError));
      return result;
    } catch (thrown) {
      if (thrown instanceof CallProblem && !isHeldBack && !exchange.signal.aborted) await note(true);
      throw thrown;
    }
  });
}

function waitingOf({ stopping }: GatewayDeps, session: ClientSession, exchange: Exchange): Waiting {
  const progressToken = exchange._meta?.progressToken;
  let progress = 0;
  return {
    async checkStillWanted() {
      await session.checkKey();
      if ((await session.hasCancelled(exchange.requestId)) || exchange.signal.aborted) {
        throw new CallProblem('The call was given up, and was not made.');
      }
    },
    async onReview() {
      if (stopping.aborted) throw new CallProblem('Signalbox is stopping, so the call was not made. Send it again.');
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message: 'Waiting for a person to review this call.' };
      await exchange.sendNotification({ method: 'notifications/progress', params });
    },
  };
}

/** What the client may be told of a failure. */
function refusalOf({ log }: GatewayDeps, server: string, err: unknown): CallProblem {
  if (err instanceof CallProblem || err instanceof ApiError) return new CallProblem(err.message);
  log.error({ err, server }, 'A call at the gateway could not be decided');
  return new CallProblem('Signalbox could not decide this call, so it was not made. Try again later.');
}
