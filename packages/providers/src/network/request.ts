import { type Json, parseJson } from '@signalbox/conditions';
import { CallProblem } from '../problem.ts';
import { type Fetch, networkProblem } from './guarded-fetch.ts';

export type HttpReply = { status: number; body: Json };

/** One request and all of its reply, within a time. A JSON body is parsed, and any other is text. */
export async function request(fetch: Fetch, url: URL, init: RequestInit, seconds: number): Promise<HttpReply> {
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    const response = await fetch(url, {
      ...init,
      signal: AbortSignal.any(init.signal ? [init.signal, timeout] : [timeout]),
    });
    const text = await response.text();
    const json = /json/i.test(response.headers.get('content-type') ?? '') ? parseJson(text) : undefined;
    return { status: response.status, body: json === undefined ? text : json };
  } catch (thrown) {
    if (!timeout.aborted) throw networkProblem(thrown, url.host);
    throw new CallProblem(`${url.host} did not answer within ${seconds} s. It may have acted on the request.`);
  }
}
