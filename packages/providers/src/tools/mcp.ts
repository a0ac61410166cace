import { type CallToolResult, type Tool as McpTool, SERVER_INFO_META_KEY } from '@modelcontextprotocol/client';
import type { Json, JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import type { Network } from '../network/connections.ts';
import { CallProblem } from '../problem.ts';
import { contained } from './contained.ts';
import { definitionOf } from './mcp-definition.ts';
import { isRefusal } from './mcp-problems.ts';
import { checkSizeOf, MCP_RESULT_BYTES } from './mcp-result.ts';
import { inSession, type McpServer } from './mcp-session.ts';
import type { ToolContext } from './tool.ts';

export type { CallToolResult, McpTool };

const pageSchema = z.object({ tools: z.array(z.custom<Json>()), nextCursor: z.string().nullish() });

export interface McpListing {
  tools: McpTool[];
  /** How the server says that its tools are to be used. */
  instructions?: string;
}

export function listMcpTools(server: McpServer, network: Network): Promise<McpListing> {
  return exchange(server, network, {}, async (client, options) => {
    const instructions = client.getInstructions();
    if (!client.getServerCapabilities()?.tools) return { tools: [], instructions };
    // Takes the list unchecked. The SDK would refuse all of it for one odd tool.
    client.acceptResultType('tools/list', 'complete');
    const tools = new Map<string, McpTool>();
    let cursor: string | undefined;
    // Only a missing cursor ends the list: a page may be empty, and so may a cursor.
    for (let pages = 0; pages === 0 || cursor !== undefined; pages++) {
      const params = cursor === undefined ? {} : { cursor };
      const page = await client.request({ method: 'tools/list', params }, pageSchema, options);
      const known = tools.size;
      for (const listed of page.tools) {
        const tool = definitionOf(listed, client.getProtocolEra());
        if (tool) tools.set(tool.name, tool);
      }
      if (Math.max(tools.size, pages) > CALL_LIMITS.toolsPerServer) {
        throw new CallProblem(`${server.name} lists more than the limit of ${CALL_LIMITS.toolsPerServer} tools.`);
      }
      // A cursor is opaque, and may stay the same while the pages move on. With nothing new, it would never end.
      if (page.nextCursor === cursor && tools.size === known) break;
      cursor = page.nextCursor ?? undefined;
    }
    return { tools: [...tools.values()], instructions };
  });
}

interface McpCallContext extends ToolContext {
  /** Connecting can take many seconds. This runs after it, and what it throws stops the call. */
  beforeSending?(): Promise<void>;
  /** The tool's, which may say that some arguments are to be sent as headers too. */
  inputSchema?: object;
}

/** The server's own result. A tool that reports an error is a result too. */
export function callMcpTool(
  server: McpServer,
  network: Network,
  call: { name: string; arguments: JsonObject; _meta?: JsonObject },
  { signal, idempotencyKey, beforeSending, inputSchema, delivery = { mayHaveActed: false } }: McpCallContext,
): Promise<CallToolResult> {
  const params = idempotencyKey
    ? { ...call, _meta: { ...call._meta, 'signalbox/idempotency-key': idempotencyKey } }
    : call;
  return exchange(
    server,
    network,
    { signal, keepsDigits: true, replyBytes: MCP_RESULT_BYTES },
    async (client, options) => {
      await beforeSending?.();
      delivery.mayHaveActed = true;
      const toolDefinition = { name: call.name, inputSchema: { ...inputSchema, type: 'object' as const } };
      const { _meta, ...result } = await client
        .callTool(params, { ...options, toolDefinition })
        .catch((thrown: unknown) => {
          delivery.mayHaveActed = !isRefusal(thrown);
          throw thrown;
        });
      delivery.mayHaveActed = !result.isError;
      checkSizeOf({ ...result, _meta });
      // The gateway passes a result on under its own name.
      const { [SERVER_INFO_META_KEY]: _server, ...meta } = _meta ?? {};
      return Object.keys(meta).length > 0 ? { ...result, _meta: meta } : result;
    },
  );
}

const exchange: typeof inSession = (server, network, options, work) => {
  // "Bearer abc" may come back as "abc" alone.
  const secrets = Object.values(server.secrets).flatMap((value) => [value, value.replace(/^(Bearer|Basic) /i, '')]);
  const { token: source } = server;
  const token: McpServer['token'] =
    source &&
    (async (refused) => {
      const given = await source(refused);
      secrets.push(given);
      return given;
    });
  return contained(
    secrets,
    () => inSession({ ...server, token }, network, options, work) as Promise<Json>,
  ) as ReturnType<typeof work>;
};
