export interface Hop {
  method: string;
  url: URL;
  /** With names in lower case. */
  headers?: Record<string, string>;
  body?: string | Buffer;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const FOR_ONE_ORIGIN = /^(authorization|proxy-authorization|cookie|host)$/;

/**
 * The request that a reply redirects to, by the rules of the Fetch standard. Undici's own interceptor takes a POST
 * that leads to a GET of the same address for a loop, and would fail a request that has had its effect.
 */
export function hopAfter(hop: Hop, status: number, location: string | string[] | undefined): Hop | undefined {
  if (!REDIRECTS.has(status) || typeof location !== 'string') return undefined;
  // Headers arrive as Latin-1, and servers write this one in UTF-8.
  const url = new URL(Buffer.from(location, 'latin1').toString(), hop.url);
  const becomesGet = status === 303 ? hop.method !== 'HEAD' : status < 303 && hop.method === 'POST';
  const isDropped = (name: string): boolean =>
    (becomesGet && name.startsWith('content-')) || (url.origin !== hop.url.origin && FOR_ONE_ORIGIN.test(name));
  const headers = Object.fromEntries(Object.entries(hop.headers ?? {}).filter(([name]) => !isDropped(name)));
  return becomesGet ? { method: 'GET', url, headers } : { method: hop.method, url, headers, body: hop.body };
}
