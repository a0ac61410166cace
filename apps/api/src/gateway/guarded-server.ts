import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import {
  type CallToolRequest,
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type ServerNotification,
  type ServerRequest,
} from '@modelcontextprotocol/sdk/types.js';
import { CallProblem } from '@signalbox/providers/problem';
import { type CallToolResult, callMcpTool, type McpTool } from '@signalbox/providers/tools/mcp';
import type { Context } from '../context.ts';
import type { McpServer } from '../database/generated/client.ts';
import { storable } from '../database/storable.ts';
import { ApiError } from '../http/api-error.ts';
import { awaitClearance, type Waiting } from './clearance.ts';
import type { ClientSession } from './client-session.ts';

type Exchange = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** Stands in for a registered MCP server: the same tools, with the entry policy before each call. */
export function guardedServer(context: Context, { slug, name }: McpServer, session: ClientSession): Server {
  const server = new Server({ name: slug, title: name, version: '1' }, { capabilities: { tools: {} } });

  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const rows = await context.db.mcpTool.findMany({ where: { serverSlug: slug }, orderBy: { name: 'asc' } });
    // `execution` would offer to run a tool as a task, which the gateway doesn't pass on.
    return { tools: rows.map((row): McpTool => ({ ...JSON.parse(row.definition), execution: undefined })) };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, exchange) => {
    try {
      return await judgeAndForward(context, slug, session, params, exchange);
    } catch (err) {
      if (err instanceof McpError) throw err;
      if (err instanceof CallProblem || err instanceof ApiError) return toolError(err.message);
      context.log.error({ err, server: slug }, 'A call at the gateway could not be decided');
      return toolError('Signalbox could not decide this call, so it was not made. Try again later.');
    }
  });
  return server;
}

async function judgeAndForward(
  context: Context,
  serverSlug: string,
  session: ClientSession,
  { name, arguments: given = {} }: CallToolRequest['params'],
  exchange: Exchange,
): Promise<CallToolResult> {
  const { db, toolbox } = context;
  const tool = { serverSlug, name: storable(name) };
  if ((await db.mcpTool.count({ where: tool })) === 0)
    throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${name}`);
  // What is judged must be what is sent, and a number such as 1e999 is sent as null.
  const args = JSON.parse(JSON.stringify(given));
  const request = { agent: session.agent, server: serverSlug, tool: name, args };
  await awaitClearance(context, request, waitingOf(context, session, exchange));
  // A review can take hours, in which the server may have been changed or removed.
  const server = await db.mcpServer.findUnique({ where: { slug: serverSlug } });
  if (!server) throw new CallProblem('This server is no longer registered, so the call was not made.');
  return callMcpTool(
    toolbox.open(server),
    await toolbox.network(),
    { name, arguments: args },
    { signal: exchange.signal },
  );
}

function waitingOf({ stopping }: Context, session: ClientSession, exchange: Exchange): Waiting {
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

function toolError(text: string): CallToolResult {
  return { isError: true, content: [{ type: 'text', text }] };
}
