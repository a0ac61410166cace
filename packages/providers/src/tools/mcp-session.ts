import { setTimeout as wait } from 'node:timers/promises';
import {
  type AuthProvider,
  Client,
  isJSONRPCNotification,
  type RequestOptions,
  SdkError,
  SdkErrorCode,
  StreamableHTTPClientTransport,
  type Transport,
  UnsupportedProtocolVersionError,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { quoteLongNumbers } from '@signalbox/conditions';
import { CALL_LIMITS } from '../limits.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { guardedFetch } from '../network/guarded-fetch.ts';
import type { TokenSource } from './credential.ts';
import { quoteLongNumbersFrom } from './mcp-long-numbers.ts';
import { isRefusal, mcpProblem, NoNewerToken, refusesSignIn } from './mcp-problems.ts';
import { watchReplies } from './mcp-replies.ts';

export type McpAddress = { transport: 'http'; url: string } | { transport: 'stdio'; command: string; args: string[] };

export interface McpServer {
  name: string;
  address: McpAddress;
  /** Headers over HTTP, environment variables over stdio. */
  secrets: Record<string, string>;
  /** For a server that signs in with OAuth. */
  token?: TokenSource;
  timeoutSeconds?: number;
}

export interface SessionOptions {
  signal?: AbortSignal;
  /** Long numbers in replies become text. Not for a list of tools, whose schemas have bounds such as 2^63. */
  keepsDigits?: boolean;
  replyBytes?: number;
}

/**
 * `auto` asks a server which revisions it speaks, and `legacy` begins with `initialize`. The second is for a server that
 * refuses the first. A command is not asked first, as that starts it twice, and an older one may never answer.
 */
const OPENINGS = { http: ['auto', 'legacy'], stdio: ['legacy', 'auto'] } as const;

/** Each piece of work gets a session of its own, so that no state passes from one run to another. */
export async function inSession<Result>(
  server: McpServer,
  network: Network,
  session: SessionOptions,
  work: (client: Client, options: RequestOptions) => Promise<Result>,
): Promise<Result> {
  const seconds = server.timeoutSeconds ?? CALL_LIMITS.toolSeconds;
  const authProvider = server.token && (await authProviderOf(server.token));
  const stop = new AbortController();
  const options = { timeout: seconds * 1000, signal: AbortSignal.any([stop.signal, session.signal ?? []].flat()) };
  const leavings: (() => Promise<void>)[] = [];
  const connect = async (mode: 'auto' | 'legacy'): Promise<Client> => {
    options.signal.throwIfAborted();
    const client = new Client({ name: 'signalbox', version: '1' }, { versionNegotiation: { mode } });
    const transport = transportOf(server, network, session, authProvider);
    leavings.push(leavingOf(transport));
    await client.connect(transport, options);
    return client;
  };
  try {
    const [first, second] = OPENINGS[server.address.transport];
    const connecting = connect(first).catch((thrown: unknown) =>
      refusesOpening(thrown) ? connect(second) : Promise.reject(thrown),
    );
    return await work(await Promise.race([connecting, timeOut(options)]), options);
  } catch (thrown) {
    throw mcpProblem(thrown, server.name, seconds);
  } finally {
    stop.abort();
    for (const leave of leavings) void leave();
  }
}

function refusesOpening(thrown: unknown): boolean {
  if (thrown instanceof NoNewerToken || refusesSignIn(thrown)) return false;
  if (thrown instanceof UnsupportedProtocolVersionError) return (thrown.requested ?? '') < '2026';
  // Some older servers answer a method that they don't know with an empty reply, or with a page.
  const isUnreadable =
    thrown instanceof SdkError && [SyntaxError, SdkError].some((kind) => thrown.cause instanceof kind);
  return isRefusal(thrown) || isUnreadable;
}

/** Connecting may end with a notification, for which the SDK has neither a timeout nor a signal. */
async function timeOut({ timeout, signal }: RequestOptions): Promise<never> {
  await wait(timeout, undefined, { signal });
  throw new SdkError(SdkErrorCode.RequestTimeout, 'Request timed out');
}

/** With this, the SDK sends a message once more after a 401. */
async function authProviderOf(source: TokenSource): Promise<AuthProvider> {
  let token = await source();
  return {
    token: async () => token,
    async onUnauthorized() {
      token = await source(token).catch((cause: unknown) => {
        throw new NoNewerToken('The token was refused', { cause });
      });
    },
  };
}

function transportOf(
  { address, secrets }: McpServer,
  network: Network,
  { keepsDigits, replyBytes = CALL_LIMITS.toolReplyBytes }: SessionOptions,
  authProvider: AuthProvider | undefined,
): Transport {
  if (address.transport === 'stdio') {
    const { command, args } = address;
    const transport = new StdioClientTransport({ command, args, env: secrets, stderr: 'ignore' });
    if (keepsDigits) quoteLongNumbersFrom(transport, replyBytes);
    return transport;
  }
  const url = new URL(address.url);
  const fetch = guardedFetch(guardedDispatcher(network, { origin: url.origin, headers: secrets }), replyBytes);
  const rewrite = keepsDigits ? quoteLongNumbers : (json: string): string => json;
  // Each redirect passes the address guard, and neither a secret header nor a token follows one to another origin.
  const options = { fetch: watchReplies(fetch, rewrite), authProvider, redirectPolicy: 'follow' } as const;
  return new StreamableHTTPClientTransport(url, options);
}

/** Gives what ends the session. The result is in hand by then, so a server that is slow or unwilling changes nothing. */
function leavingOf(transport: Transport): () => Promise<void> {
  // The SDK doesn't wait for a notice of cancellation to leave, and closing would drop it.
  let notice: Promise<void> | undefined;
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    const sending = send(message, options);
    if (isJSONRPCNotification(message)) notice = sending;
    return sending;
  };
  return async () => {
    const giveUp = setTimeout(() => transport.close(), 2_000);
    await Promise.allSettled([notice]);
    if (transport instanceof StreamableHTTPClientTransport) await Promise.allSettled([transport.terminateSession()]);
    clearTimeout(giveUp);
    await transport.close();
  };
}
