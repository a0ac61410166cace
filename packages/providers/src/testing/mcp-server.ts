import type { IncomingHttpHeaders } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import type { Json, JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { type LocalServer, listen, send } from './http-server.ts';

export interface McpCall {
  tool: string;
  args: JsonObject;
  idempotencyKey?: string;
  meta?: JsonObject;
  headers: IncomingHttpHeaders;
}

export interface TestTool {
  description?: string;
  /** The `properties` of its input schema. */
  properties?: Record<string, object>;
  annotations?: Tool['annotations'];
  /** What it throws becomes a tool error. */
  run(args: JsonObject, call: McpCall): Json | Promise<Json>;
}

interface McpOptions {
  pageSize?: number;
  /** The bearer token that it demands. */
  token?: string;
  instructions?: string;
}

interface TestMcpServer extends LocalServer {
  calls: McpCall[];
  /** A client that is connecting waits for this. */
  onInitialize?: () => Promise<void>;
}

/** Keeps the arguments exactly as they came. */
const callSchema = CallToolRequestSchema.extend({
  params: CallToolRequestSchema.shape.params.extend({ arguments: z.unknown().optional() }),
});

/** A real MCP server on Streamable HTTP, built on the SDK. Its `url` is the endpoint. */
export async function startMcpServer(
  tools: Record<string, TestTool>,
  { pageSize = 2, token, instructions }: McpOptions = {},
): Promise<TestMcpServer> {
  const calls: McpCall[] = [];
  const local = await listen(async (request, response) => {
    if (token && request.headers.authorization !== `Bearer ${token}`) return send(response, { status: 401 });
    if (request.method !== 'POST') return send(response, { status: 405 });
    // Only the first message of a session comes without a version.
    if (!request.headers['mcp-protocol-version']) await started.onInitialize?.();
    const server = new Server({ name: 'test-server', version: '1' }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
      pageOf(tools, Number(params?.cursor ?? 0), pageSize),
    );
    server.setRequestHandler(callSchema, ({ params }) => {
      const tool = tools[params.name];
      if (!tool) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      const idempotencyKey = params._meta?.['signalbox/idempotency-key'] as string | undefined;
      const args = (params.arguments ?? {}) as JsonObject;
      const call = {
        tool: params.name,
        args,
        idempotencyKey,
        meta: params._meta as JsonObject,
        headers: request.headers,
      };
      calls.push(call);
      return resultOf(tool, call);
    });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  const started: TestMcpServer = { ...local, url: `${local.url}/mcp`, calls };
  return started;
}

function pageOf(tools: Record<string, TestTool>, start: number, size: number): { tools: Tool[]; nextCursor?: string } {
  const all = Object.entries(tools).map(([name, { description, properties, annotations }]) => ({
    name,
    description,
    annotations,
    inputSchema: { type: 'object' as const, properties },
  }));
  const end = start + size;
  return { tools: all.slice(start, end), nextCursor: end < all.length ? String(end) : undefined };
}

async function resultOf(tool: TestTool, call: McpCall): Promise<CallToolResult> {
  try {
    const value = await tool.run(call.args, call);
    return { content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: (error as Error).message }] };
  }
}
