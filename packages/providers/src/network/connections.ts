import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector, type Dispatcher } from 'undici';
import { CallProblem, TOOLS_PAGE } from '../problem.ts';
import { isHostListed, isPublicAddress } from './addresses.ts';

type Resolve = (hostname: string) => Promise<LookupAddress[]>;

/** Where tools may connect. */
export interface Network {
  /** Hosts that may be called although their address is private. */
  allowedHosts: readonly string[];
  resolve?: Resolve;
}

export interface Signing {
  headers: Record<string, string>;
  /** For the query. It is added as a request leaves, so no URL that is shown or stored holds it. */
  parameter?: { name: string; value: string };
}

/** What goes to one origin only, wherever redirects lead. */
export interface OriginSecret extends Signing {
  origin: string;
}

/** Kept apart, so that a host which is no longer allowed can't be reached over a connection that is still open. */
interface Pools {
  toAllowedHosts: Dispatcher;
  toPublicHosts: Dispatcher;
}

/**
 * A request that crosses the server's closing of an idle connection fails, and not all can be sent again. So we close
 * first: the common servers wait a few seconds at least.
 */
const IDLE_MS = 1_000;
const TIMEOUTS = { keepAliveTimeout: IDLE_MS, keepAliveMaxTimeout: IDLE_MS, bodyTimeout: 0, headersTimeout: 0 };

const poolsByResolver = new WeakMap<Resolve, Pools>();
const connectErrors = new WeakSet<Error>();
const resolveByDns: Resolve = (hostname) => lookup(hostname, { all: true });

/** Sends each request, those of redirects too, only to a public address or an allowed host. */
export function guardedDispatcher(network: Network, secret?: OriginSecret): Dispatcher {
  const { toAllowedHosts, toPublicHosts } = poolsFor(network.resolve ?? resolveByDns);
  return toPublicHosts.compose((dispatch) => (given, handler) => {
    const url = new URL(String(given.origin));
    const request = secret ? signed(given, secret, url.origin === secret.origin) : given;
    if (isHostListed(url, network.allowedHosts)) return toAllowedHosts.dispatch(request, handler);
    return dispatch(request, handler);
  });
}

/** Whether a request failed with this before any of it could be sent. */
export function neverConnected(error: Error): boolean {
  return connectErrors.has(error);
}

function poolsFor(resolve: Resolve): Pools {
  const agentFor = (mayReach: (address: string) => boolean): Dispatcher => {
    const options = { connect: connectorFor(resolve, mayReach), ...TIMEOUTS };
    // A request with `reset` closes its connection, so these are always new.
    const unkept = new Agent(options);
    return new Agent(options).compose(
      (dispatch) => (request, handler) =>
        request.reset ? unkept.dispatch(request, handler) : dispatch(request, handler),
    );
  };
  const pools = poolsByResolver.get(resolve) ?? {
    toAllowedHosts: agentFor(() => true),
    toPublicHosts: agentFor(isPublicAddress),
  };
  poolsByResolver.set(resolve, pools);
  return pools;
}

/** A connection goes to the very addresses that were checked. */
function connectorFor(resolve: Resolve, mayReach: (address: string) => boolean): buildConnector.connector {
  return (target, report) => {
    const callback: buildConnector.Callback = (...outcome) => {
      if (outcome[0]) connectErrors.add(outcome[0]);
      report(...outcome);
    };
    checkedLookup(resolve, mayReach, target.hostname, target.host)
      .then((found) => buildConnector({ autoSelectFamily: true, lookup: found })(target, callback))
      .catch((error: Error) => callback(error, null));
  };
}

/** Looks a name up and checks its addresses. It gives a socket's `lookup`, which answers with those alone. */
export async function checkedLookup(
  resolve: Resolve | undefined,
  mayReach: (address: string) => boolean,
  hostname: string,
  shownAs: string | undefined,
): Promise<LookupFunction> {
  const family = isIP(hostname);
  const addresses = family ? [{ address: hostname, family }] : await (resolve ?? resolveByDns)(hostname);
  if (!addresses.every(({ address }) => mayReach(address))) throw privateAddress(shownAs);
  return (_hostname, _options, found) => process.nextTick(found, null, addresses);
}

function privateAddress(host: string | undefined): CallProblem {
  return new CallProblem(
    `${host} has a private address, so it was not called. An admin can allow the host on the Tools page, or with SIGNALBOX_ALLOWED_HOSTS.`,
    TOOLS_PAGE,
  );
}

function signed(
  given: Dispatcher.DispatchOptions,
  { headers, parameter }: Signing,
  isOwnOrigin: boolean,
): Dispatcher.DispatchOptions {
  const request = isOwnOrigin ? withHeaders(given, headers) : given;
  if (!parameter) return request;
  const { name, value } = parameter;
  const [path = '', query = ''] = request.path.split(/\?(.*)/s);
  // A redirect or a next page often repeats the query, key and all. The rest stays as written, as a signed URL must.
  const pairs = query.split('&').filter((pair) => {
    const held = new URLSearchParams(pair).get(name);
    return pair !== '' && (isOwnOrigin ? held === null : held !== value);
  });
  if (isOwnOrigin) pairs.push(`${encodeURIComponent(name)}=${encodeURIComponent(value)}`);
  return { ...request, path: pairs.length > 0 ? `${path}?${pairs.join('&')}` : path };
}

function withHeaders(request: Dispatcher.DispatchOptions, added: Record<string, string>): Dispatcher.DispatchOptions {
  const headers = new Headers(request.headers as Record<string, string>);
  for (const [name, value] of Object.entries(added)) headers.set(name, value);
  return { ...request, headers: Object.fromEntries(headers) };
}
