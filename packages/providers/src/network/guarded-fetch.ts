import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { Agent, buildConnector, type Dispatcher, fetch as undiciFetch } from 'undici';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem, rootCauseOf, TOOLS_PAGE } from '../problem.ts';
import { isHostListed, isPublicAddress } from './addresses.ts';

/** Where tools may connect. */
export interface Network {
  /** Hosts that may be called although their address is private. */
  allowedHosts: readonly string[];
  resolve?(hostname: string): Promise<LookupAddress[]>;
}

/** Headers that go to one origin only, wherever redirects lead. */
export interface SecretHeaders {
  origin: string;
  headers: Record<string, string>;
}

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** A `fetch` that connects only to public or allowed addresses, and reads no more than the reply limit. */
export function guardedFetch(network: Network, secret?: SecretHeaders): Fetch {
  // No connection is kept, so a host that is no longer allowed can't be reached over an old one.
  const agent = new Agent({ pipelining: 0, connect: guardedConnector(network), bodyTimeout: 0, headersTimeout: 0 });
  const dispatcher = secret ? agent.compose(withHeaders(secret)) : agent;
  return async (url, init) => {
    const response = await undiciFetch(url, { ...(init as Parameters<typeof undiciFetch>[1]), dispatcher });
    const body = (response.body as ReadableStream<Uint8Array> | null)?.pipeThrough(sizeLimit());
    // The constructor takes no status past 599, though servers send them.
    return new Response(body, { status: Math.min(response.status, 599), headers: [...response.headers] });
  };
}

/** Every connection passes here, those of redirects too, and goes to the very addresses that were checked. */
function guardedConnector(network: Network): buildConnector.connector {
  return (target, callback) => {
    checkedAddresses(new URL(`${target.protocol}//${target.host}`), target.hostname, network)
      .then((addresses) => {
        const connect = buildConnector({
          autoSelectFamily: true,
          lookup: (_hostname, _options, found) => process.nextTick(found, null, addresses),
        });
        connect(target, callback);
      })
      .catch((error: Error) => callback(error, null));
  };
}

async function checkedAddresses(url: URL, hostname: string, network: Network): Promise<LookupAddress[]> {
  const family = isIP(hostname);
  const resolve = network.resolve ?? ((name) => lookup(name, { all: true }));
  const addresses = family ? [{ address: hostname, family }] : await resolve(hostname);
  if (isHostListed(url, network.allowedHosts) || addresses.every(({ address }) => isPublicAddress(address))) {
    return addresses;
  }
  throw new CallProblem(
    `${url.host} has a private address, so it was not called. An admin can allow the host on the Tools page, or with SIGNALBOX_ALLOWED_HOSTS.`,
    TOOLS_PAGE,
  );
}

function withHeaders({ origin, headers }: SecretHeaders): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (request, handler) => {
    if (new URL(String(request.origin)).origin !== origin) return dispatch(request, handler);
    const merged = new Headers(request.headers as Record<string, string>);
    for (const [name, value] of Object.entries(headers)) merged.set(name, value);
    return dispatch({ ...request, headers: Object.fromEntries(merged) }, handler);
  };
}

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.byteLength;
      if (size > CALL_LIMITS.toolReplyBytes) throw replyTooLarge();
      output.enqueue(chunk);
    },
  });
}

export function replyTooLarge(): CallProblem {
  return new CallProblem(
    `The reply is larger than the limit of ${CALL_LIMITS.toolReplyBytes / 1024 ** 2} MB. Ask for less.`,
  );
}

/** What a failed exchange with `who` comes to. */
export function networkProblem(thrown: unknown, who: string): CallProblem {
  const cause = rootCauseOf(thrown);
  return cause instanceof CallProblem ? cause : new CallProblem(`The call to ${who} failed: ${cause.message}.`);
}
