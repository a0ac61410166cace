import type { Json } from '@signalbox/conditions';
import type { Dispatcher } from 'undici';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem, RetryableError } from '../problem.ts';
import { neverConnected } from './connections.ts';
import { networkProblem, replyTooLarge } from './faults.ts';
import { type Hop, hopAfter } from './redirects.ts';
import { bodyOf, decompressed, type RawReply } from './reply-body.ts';
import { secondsAskedBy } from './retry-after.ts';

export type HttpReply = { status: number; body: Json; retryAfterSeconds?: number };

/** Kept up to date during a call. True from when the request may have arrived, unless the server then refuses it. */
export interface Delivery {
  mayHaveActed: boolean;
}

export interface HttpRequest extends Hop {
  delivery?: Delivery;
  seconds: number;
  signal?: AbortSignal;
  /** It is sent once more if its connection is closed before a reply begins. */
  safeToRepeat?: boolean;
  /** How many bytes a reply that begins so may have, where that isn't the usual limit. */
  limitFor?(head: Pick<RawReply, 'status' | 'headers'>): number;
}

// Deflate is not asked for, as servers disagree on what it means.
const USUAL_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip, br', 'user-agent': 'Signalbox' };
const CONNECTION_CLOSED = new Set<unknown>(['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE']);

/** One request and all of its reply as text or JSON, within a time. */
export async function request(dispatcher: Dispatcher, wanted: HttpRequest): Promise<HttpReply> {
  return readReply(await exchange(dispatcher, wanted));
}

export function readReply(reply: RawReply): HttpReply {
  const retryAfterSeconds = reply.status < 400 ? undefined : secondsAskedBy(reply.headers['retry-after']);
  return { status: reply.status, body: bodyOf(reply), ...(retryAfterSeconds !== undefined && { retryAfterSeconds }) };
}

/** As `request`, with the reply's headers and its unpacked bytes. */
export async function exchange(dispatcher: Dispatcher, wanted: HttpRequest): Promise<RawReply> {
  wanted.signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = (): void => stop.abort(wanted.signal?.reason);
  const timer = setTimeout(() => stop.abort(tooSlow(wanted)), wanted.seconds * 1000);
  wanted.signal?.addEventListener('abort', cancel);
  // Undici heeds a signal only once it has connected.
  const stopped = new Promise<never>((_, reject) => {
    stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
  });
  try {
    return await Promise.race([stopped, lastReply(dispatcher, wanted, stop.signal)]);
  } catch (thrown) {
    throw networkProblem(thrown, wanted.url.host);
  } finally {
    clearTimeout(timer);
    wanted.signal?.removeEventListener('abort', cancel);
  }
}

async function lastReply(dispatcher: Dispatcher, wanted: HttpRequest, signal: AbortSignal): Promise<RawReply> {
  const { delivery = { mayHaveActed: false } } = wanted;
  let hop: Hop = wanted;
  for (let redirects = 0; redirects <= CALL_LIMITS.redirects; redirects++) {
    const options = { ...optionsOf(hop), signal };
    const hasBecomeGet = hop.method !== wanted.method;
    // A server that redirects to a GET has done what it was asked, whatever becomes of the GET.
    delivery.mayHaveActed = true;
    // `fetch` would cost several times as much as all the rest of a step.
    const response = await dispatcher.request(options).catch((error: NodeJS.ErrnoException) => {
      if (neverConnected(error)) delivery.mayHaveActed = hasBecomeGet;
      if (!CONNECTION_CLOSED.has(error.code) || !(wanted.safeToRepeat || hasBecomeGet)) throw error;
      return dispatcher.request({ ...options, reset: true });
    });
    const { statusCode: status, headers } = response;
    if (status >= 400) delivery.mayHaveActed = hasBecomeGet;
    const limit = wanted.limitFor?.({ status, headers }) ?? CALL_LIMITS.toolReplyBytes;
    const reply = { status, headers, url: hop.url, bytes: await bytesOf(response, limit) };
    const next = hopAfter(hop, status, headers.location);
    if (!next) return { ...reply, bytes: await decompressed(reply, limit) };
    hop = next;
  }
  throw new CallProblem(`${wanted.url.host} redirected more often than the limit of ${CALL_LIMITS.redirects}.`);
}

function optionsOf({ method, url, headers, body }: Hop): Dispatcher.RequestOptions {
  const path = url.pathname + url.search;
  return { origin: url.origin, path, method, headers: { ...USUAL_HEADERS, ...headers }, body };
}

async function bytesOf({ statusCode, body }: Dispatcher.ResponseData, limit: number): Promise<Buffer> {
  // These have no body, but may give the length of the one that they stand for, which undici then misses.
  if (statusCode === 204 || statusCode === 304) return body.dump().then(() => Buffer.alloc(0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limit) throw replyTooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function tooSlow({ url, seconds }: HttpRequest): CallProblem {
  return new RetryableError(`${url.host} did not answer within ${seconds} s. It may have acted on the request.`);
}
