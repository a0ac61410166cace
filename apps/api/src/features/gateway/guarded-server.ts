import { ProtocolError, ProtocolErrorCode, Server, type ServerContext } from '@modelcontextprotocol/server';
import type { JsonObject } from '@signalbox/conditions';
import { jsonObjectSchema } from '@signalbox/contracts/tools';
import { CallProblem } from '@signalbox/providers/problem';
import { type CallToolResult, callMcpTool, type McpTool } from '@signalbox/providers/tools/mcp';
import { z } from 'zod';
import type { McpServer } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { ClientSession } from './client-session.ts';
import type { GatewayDeps } from './deps.ts';
import type { Waiting } from './held-calls.ts';
import { refuseLongNumbers } from './long-numbers.ts';

type Exchange = ServerContext['mcpReq'];

/** The SDK's own schema would lose an argument named `__proto__`. */
const callSchema = z.object({ name: z.string(), arguments: jsonObjectSchema.optional() });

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

  server.setRequestHandler('tools/list', async () => {
    const rows = await deps.db.mcpTool.findMany({ where: { serverSlug: slug }, orderBy: { name: 'asc' } });
    // `execution` would offer to run a tool as a task, which the gateway doesn't pass on.
    return { tools: rows.map((row): McpTool => ({ ...JSON.parse(row.definition), execution: undefined })) };
  });

  server.setRequestHandler('tools/call', { params: callSchema }, async (params, { mcpReq }) => {
    try {
      const row = await deps.db.mcpTool.findFirst({ where: { serverSlug: slug, name: storable(params.name) } });
      if (!row) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      const tool: McpTool = JSON.parse(row.definition);
      const result = await judgeAndForward(deps, slug, session, tool, params, mcpReq);
      // The client may speak an earlier revision than the server, in which a structured result must be an object.
      return server.projectCallToolResult(result, tool.outputSchema);
    } catch (err) {
      if (err instanceof ProtocolError) throw err;
      return { isError: true, content: [{ type: 'text', text: refusalOf(deps, slug, err).message }] };
    }
  });
  return server;
}

async function judgeAndForward(
  deps: GatewayDeps,
  serverSlug: string,
  session: ClientSession,
  { inputSchema }: McpTool,
  { name, arguments: args = {} }: z.infer<typeof callSchema>,
  exchange: Exchange,
): Promise<CallToolResult> {
  const { db, heldCalls, toolbox } = deps;
  // Progress comes from the gateway, and not from the server.
  const { progressToken: _, ...meta } = (exchange._meta ?? {}) as JsonObject;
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
    const note = (failed: boolean): Promise<void> => toolbox.noteOutcome(`${serverSlug}.${storable(name)}`, failed);
    try {
      const result = await callMcpTool(
        await toolbox.open(server),
        await toolbox.network(),
        { name, arguments: args, ...(Object.keys(meta).length > 0 && { _meta: meta }) },
        { signal: exchange.signal, beforeSending, inputSchema },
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
      if ((await session.hasCancelled(exchange.id)) || exchange.signal.aborted) {
        throw new CallProblem('The call was given up, and was not made.');
      }
    },
    async onReview() {
      if (stopping.aborted) throw new CallProblem('Signalbox is stopping, so the call was not made. Send it again.');
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message: 'Waiting for a person to review this call.' };
      await exchange.notify({ method: 'notifications/progress', params });
    },
  };
}

/** What the client may be told of a failure. */
function refusalOf({ log }: GatewayDeps, server: string, err: unknown): CallProblem {
  if (err instanceof CallProblem || err instanceof ApiError) return new CallProblem(err.message);
  log.error({ err, server }, 'A call at the gateway could not be decided');
  return new CallProblem('Signalbox could not decide this call, so it was not made. Try again later.');
}
