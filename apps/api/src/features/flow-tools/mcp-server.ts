import {
  type CallToolRequest,
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { JsonObject } from '@signalbox/conditions';
import type { RunSummary } from '@signalbox/contracts/runs';
import { RUN_TOOLS } from '@signalbox/graph';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Client } from './client.ts';
import type { FlowToolDeps } from './deps.ts';
import { definitionOf, RUN_TOOL_DEFINITIONS } from './mcp-definitions.ts';
import { errorResult, resultOf, textResult } from './mcp-results.ts';
import { reportProgress } from './progress.ts';

/** One request of one client. */
interface Exchange {
  client: Client;
  /** Aborts when the call must be answered, however its run stands. */
  until: AbortSignal;
  /** From revision 2026-07-28 on, a client cancels by hanging up. Before that, a lost connection means nothing. */
  isCancelled(): boolean;
}

const INSTRUCTIONS = `Each tool runs a flow. A run that takes long, or waits for a person, answers with its id: call ${RUN_TOOLS.get} with that for the result. Calling the tool again would start another run.`;

/** How long a run that is told to stop gets to do so, before the answer says how it stands. */
const CANCELLING_MS = 5000;

export function flowServer(deps: FlowToolDeps, exchange: Exchange): Server {
  const server = new Server(
    { name: 'signalbox', title: 'Signalbox flows', version: '1' },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );

  server.setRequestHandler('tools/list', async () => {
    const served = (await exchange.client.tools()).flatMap((tool) =>
      tool.servedAs ? definitionOf(tool.servedAs, tool) : [],
    );
    return { tools: [...served, ...RUN_TOOL_DEFINITIONS] };
  });

  server.setRequestHandler('tools/call', async ({ params }, context) => {
    try {
      const isAboutRun = params.name === RUN_TOOLS.get || params.name === RUN_TOOLS.cancel;
      return await (isAboutRun ? askAgain : callFlow)(deps, exchange, params, context);
    } catch (err) {
      if (err instanceof ProtocolError) throw err;
      if (err instanceof ApiError) return errorResult(err.message);
      deps.log.error({ err, tool: params.name }, 'A flow could not be called as a tool');
      return errorResult('Signalbox could not handle this call, and its log has the cause. A run may have started.');
    }
  });
  return server;
}

type Params = CallToolRequest['params'];

async function callFlow(
  deps: FlowToolDeps,
  exchange: Exchange,
  params: Params,
  context: ServerContext,
): Promise<CallToolResult> {
  const { client } = exchange;
  const { name, arguments: args = {}, _meta } = params;
  const tool = (await client.tools()).find(({ servedAs }) => servedAs === name);
  if (!tool)
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      `Unknown tool: ${name}. No published flow has a tool trigger with that id.`,
    );
  const callKey = _meta?.['signalbox/idempotency-key'];
  const { id } = await client.start(
    tool,
    args as JsonObject,
    context.mcpReq.id,
    typeof callKey === 'string' ? callKey : undefined,
  );
  const run = await follow(deps, exchange, id, context);
  if (exchange.isCancelled()) await client.cancel(id);
  return resultOf(deps, run);
}

async function askAgain(
  deps: FlowToolDeps,
  exchange: Exchange,
  params: Params,
  context: ServerContext,
): Promise<CallToolResult> {
  const { client } = exchange;
  const given = params.arguments?.run_id;
  if (typeof given !== 'string') return errorResult('Give run_id: the id that the call answered with.');
  const { id, finishedAt } = await client.find(given.trim());
  if (params.name === RUN_TOOLS.get) return resultOf(deps, await follow(deps, exchange, id, context));
  if (finishedAt) return errorResult(`This run has already ended. ${RUN_TOOLS.get} says how.`);
  await client.cancel(id);
  const { status } = await deps.runs.atRest(id, AbortSignal.timeout(CANCELLING_MS));
  return textResult(status === 'cancelled' ? 'The run was cancelled.' : `The run was told to stop, and is ${status}.`);
}

async function follow(
  deps: FlowToolDeps,
  { until }: Exchange,
  id: string,
  { mcpReq }: ServerContext,
): Promise<RunSummary> {
  const progressToken = mcpReq._meta?.progressToken;
  const rested = new AbortController();
  const reporting =
    progressToken !== undefined &&
    reportProgress(deps, id, rested.signal, (progress, message) =>
      mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress, message } }),
    );
  try {
    return await deps.runs.atRest(id, until);
  } finally {
    rested.abort();
    // No progress may follow the answer.
    await reporting;
  }
}
