import { setTimeout as wait } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, LATEST_PROTOCOL_VERSION, McpError } from '@modelcontextprotocol/sdk/types.js';
import { quoteLongNumbers } from '@signalbox/conditions';
import { CALL_LIMITS } from '../limits.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { networkProblem } from '../network/faults.ts';
import { guardedFetch } from '../network/guarded-fetch.ts';
import { CallProblem, problemOfReply, RetryableError, rootCauseOf, TOOLS_PAGE } from '../problem.ts';
import { superviseCancellation } from './mcp-cancellation.ts';
import { quoteLongNumbersFrom } from './mcp-long-numbers.ts';
import { watchReplies } from './mcp-replies.ts';

/** How revisions from 2026-07-28 on refuse `initialize`. Over HTTP the SDK gives the error only as text. */
const REVISION_REFUSED = /(MCP error |"code":\s*)-3202[02]\b/;

export type McpAddress = { transport: 'http'; url: string } | { transport: 'stdio'; command: string; args: string[] };

export interface McpServer {
  name: string;
  address: McpAddress;
  /** Headers over HTTP, environment variables over stdio. */
  secrets: Record<string, string>;
  timeoutSeconds?: number;
}

export interface SessionOptions {
  signal?: AbortSignal;
  /** Long numbers in replies become text. Not for a list of tools, whose schemas have bounds such as 2^63. */
  keepsDigits?: boolean;
}

/** Each piece of work gets a session of its own, so that no state passes from one run to another. */
export async function inSession<Result>(
  server: McpServer,
  network: Network,
  { signal, keepsDigits = false }: SessionOptions,
  work: (client: Client, options: RequestOptions) => Promise<Result>,
): Promise<Result> {
  const seconds = server.timeoutSeconds ?? CALL_LIMITS.toolSeconds;
  const client = new Client({ name: 'signalbox', version: '1' });
  const transport = transportOf(server, network, keepsDigits);
  const cancellationSent = superviseCancellation(transport);
  const stop = new AbortController();
  const options = { timeout: seconds * 1000, signal: AbortSignal.any(signal ? [signal, stop.signal] : [stop.signal]) };
  try {
    await Promise.race([client.connect(transport, options), timeOut(options)]);
    return await work(client, options);
  } catch (thrown) {
    throw mcpProblem(thrown, server.name, seconds);
  } finally {
    // The abort frees the timer, and the listeners that the SDK leaves on the signal.
    void leave(client, transport, cancellationSent()).then(() => stop.abort());
  }
}

/** Connecting ends with a notification, for which the SDK has neither a timeout nor a signal. */
async function timeOut({ timeout, signal }: RequestOptions): Promise<never> {
  await wait(timeout, undefined, { signal });
  throw new McpError(ErrorCode.RequestTimeout, 'Request timed out');
}

function transportOf({ address, secrets }: McpServer, network: Network, keepsDigits: boolean): Transport {
  if (address.transport === 'stdio') {
    const { command, args } = address;
    const transport = new StdioClientTransport({ command, args, env: secrets, stderr: 'ignore' });
    if (keepsDigits) quoteLongNumbersFrom(transport);
    return transport;
  }
  const url = new URL(address.url);
  const fetch = guardedFetch(guardedDispatcher(network, { origin: url.origin, headers: secrets }));
  const rewrite = keepsDigits ? quoteLongNumbers : (json: string): string => json;
  return new StreamableHTTPClientTransport(url, { fetch: watchReplies(fetch, rewrite) });
}

/** The result is in hand, so a server that is slow or unwilling to end the session changes nothing. */
async function leave(client: Client, transport: Transport, cancellation: Promise<unknown>): Promise<void> {
  const giveUp = setTimeout(() => client.close(), 2_000);
  await cancellation;
  if (transport instanceof StreamableHTTPClientTransport) await Promise.allSettled([transport.terminateSession()]);
  clearTimeout(giveUp);
  await client.close();
}

/** The server answered with an error, as opposed to not answering. */
export function isRefusal(thrown: unknown): boolean {
  if (thrown instanceof StreamableHTTPError) return (thrown.code ?? 0) >= 400;
  return thrown instanceof McpError && ![ErrorCode.RequestTimeout, ErrorCode.ConnectionClosed].includes(thrown.code);
}

const WRONG_REQUESTS = [ErrorCode.InvalidRequest, ErrorCode.MethodNotFound, ErrorCode.InvalidParams];

function mcpProblem(thrown: unknown, name: string, seconds: number): CallProblem {
  const cause = rootCauseOf(thrown);
  if (cause instanceof CallProblem) return cause;
  if (thrown instanceof McpError && thrown.code === ErrorCode.RequestTimeout) {
    return new RetryableError(`${name} did not answer within ${seconds} s. It may have acted on the call.`);
  }
  if (thrown instanceof StreamableHTTPError && (thrown.code === 401 || thrown.code === 403)) {
    return new CallProblem(`${name} refused the sign-in (${thrown.code}). Check its secret headers.`, TOOLS_PAGE);
  }
  if (REVISION_REFUSED.test(cause.message)) {
    const revisions = `${name} needs a later revision of MCP than ${LATEST_PROTOCOL_VERSION}, the latest that Signalbox speaks.`;
    return new CallProblem(`${revisions} Let the server accept earlier clients too.`, TOOLS_PAGE);
  }
  const { message } = networkProblem(thrown, name);
  if (thrown instanceof McpError)
    return new (WRONG_REQUESTS.includes(thrown.code) ? CallProblem : RetryableError)(message);
  const status = thrown instanceof StreamableHTTPError && isRefusal(thrown) ? thrown.code : undefined;
  return problemOfReply(message, { status }, TOOLS_PAGE);
}
