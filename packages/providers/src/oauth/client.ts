import { isHostListed } from '../network/addresses.ts';
import { guardedDispatcher, type Network, type OriginSecret } from '../network/connections.ts';
import { networkProblem } from '../network/faults.ts';
import { guardedFetch } from '../network/guarded-fetch.ts';
import { CallProblem, RetryableError, TOOLS_PAGE } from '../problem.ts';

/** Signalbox as one provider knows it. */
export interface OAuthClient {
  clientId: string;
  clientSecret?: string;
  /** Where a token request carries the client's id and secret. */
  clientAuth: 'basic' | 'body';
  tokenUrl: string;
  authorizationUrl?: string;
  scopes: string;
  /** Added to the sign-in's address, or to the token request where nobody signs in. */
  parameters: Record<string, string>;
  /** Known where it was discovered. A sign-in that comes back from another is refused. */
  issuer?: string;
  /** The provider has promised to name itself when a sign-in comes back. */
  namesIssuer?: boolean;
  /** The one server that its tokens are good for (RFC 8707). */
  resource?: string;
}

/** For one request to a provider, with its reply. */
export const OAUTH_SECONDS = 20;

/** Passes the address guard, and gives the whole reply or a `CallProblem`. */
export function providerFetch(network: Network, secret?: OriginSecret): ReturnType<typeof guardedFetch> {
  const fetch = guardedFetch(guardedDispatcher(network, secret));
  return async (address, init) => {
    const url = secureUrl(String(address), network);
    const signal = AbortSignal.timeout(OAUTH_SECONDS * 1000);
    try {
      const response = await fetch(url, { ...init, redirect: 'manual', signal });
      // A stream of events may never end, and only its headers matter here.
      if (!response.headers.get('content-type')?.includes('event-stream')) {
        return new Response((await response.text()) || null, response);
      }
      await response.body?.cancel();
      return new Response(null, response);
    } catch (thrown) {
      if (signal.aborted) throw new RetryableError(`${url.host} did not answer within ${OAUTH_SECONDS} s.`);
      throw networkProblem(thrown, url.host);
    }
  };
}

/** Secrets and codes travel in the clear only to a host that an admin has allowed. */
export function secureUrl(text: string, { allowedHosts }: Network): URL {
  const url = URL.parse(text);
  if (url && (url.protocol === 'https:' || (url.protocol === 'http:' && isHostListed(url, allowedHosts)))) return url;
  const where = url?.host ? `${url.protocol}//${url.host}` : 'The address of the sign-in';
  throw new CallProblem(
    `${where} can't be used for OAuth, which needs https://, or a host that an admin has allowed on the Tools page.`,
    TOOLS_PAGE,
  );
}
