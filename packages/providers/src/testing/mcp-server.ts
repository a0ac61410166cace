import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  type CallToolResult,
  createMcpHandler,
  legacyStatelessFallback,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool,
} from '@modelcontextprotocol/server';
import type { Json, JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { type HttpAnswer, type LocalServer, listen, send } from './http-server.ts';

export interface McpCall {
  tool: string;
  args: JsonObject;
  idempotencyKey?: string;
  meta?: JsonObject;
  headers: IncomingHttpHeaders;
  signal: AbortSignal;
}

export interface TestTool {
  description?: string;
  /** The `properties` of its input schema. */
  properties?: Record<string, JsonObject>;
  annotations?: Tool['annotations'];
  /** Parts that follow the text of its result, such as images. */
  attached?: CallToolResult['content'];
  /** What it throws becomes a tool error. */
  run(args: JsonObject, call: McpCall): Json | Promise<Json>;
}

interface McpOptions {
  pageSize?: number;
  /** The bearer token that it demands. */
  token?: string;
  instructions?: string;
  /** It speaks only the revisions before 2026-07-28, or only that one. Otherwise it speaks all. */
  era?: 'legacy' | 'modern';
  /** May answer a request in the server's stead. */
  intercept?(request: IncomingMessage): Promise<HttpAnswer | undefined>;
}

interface TestMcpServer extends LocalServer {
  calls: McpCall[];
  /** A client that is connecting waits for this. */
  onInitialize?: () => Promise<void>;
}

/** Keeps the arguments exactly as they came. */
const callSchema = z.looseObject({ name: z.string(), arguments: z.unknown().optional() });

/** A real MCP server on Streamable HTTP, built on the SDK. Its `url` is the endpoint. */
export async function startMcpServer(
  tools: Record<string, TestTool>,
  { pageSize = 2, token, instructions, era, intercept }: McpOptions = {},
): Promise<TestMcpServer> {
  const calls: McpCall[] = [];
  const serverFor = (headers: IncomingHttpHeaders): Server => {
    const server = new Server({ name: 'test-server', version: '1' }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler('tools/list', ({ params }) => pageOf(tools, Number(params?.cursor ?? 0), pageSize));
    server.setRequestHandler('tools/call', { params: callSchema }, (params, { mcpReq }) => {
      const tool = tools[params.name];
      if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      const meta = mcpReq._meta as JsonObject | undefined;
      const idempotencyKey = meta?.['signalbox/idempotency-key'] as string | undefined;
      const args = (params.arguments ?? {}) as JsonObject;
      const call = { tool: params.name, args, idempotencyKey, meta, headers, signal: mcpReq.signal };
      calls.push(call);
      return resultOf(tool, call);
    });
    return server;
  };
  const local = await listen(async (request, response) => {
    const { headers } = request;
    const answer = await intercept?.(request);
    if (answer) return send(response, answer);
    if (token && headers.authorization !== `Bearer ${token}`) return send(response, { status: 401 });
    if (request.method !== 'POST') return send(response, { status: 405 });
    if (headers['mcp-method'] === 'server/discover') await started.onInitialize?.();
    const factory = (): Server => serverFor(headers);
    const handler =
      era === 'legacy'
        ? { fetch: legacyStatelessFallback(factory) }
        : createMcpHandler(factory, { legacy: era ? 'reject' : 'stateless' });
    await toNodeHandler(handler)(request, response);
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
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return { content: [{ type: 'text', text }, ...(tool.attached ?? [])] };
  } catch (error) {
    return { isError: true, content: [{ type: 'text', text: (error as Error).message }] };
  }
}
