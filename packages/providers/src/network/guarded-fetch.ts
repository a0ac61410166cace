import { type Dispatcher, fetch as undiciFetch } from 'undici';
import { CALL_LIMITS } from '../limits.ts';
import { replyTooLarge } from './faults.ts';

/** For a library that takes a `fetch`. It reads no more than the reply limit. */
export function guardedFetch(
  dispatcher: Dispatcher,
  limit: number = CALL_LIMITS.toolReplyBytes,
): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return async (url, init) => {
    const response = await undiciFetch(url, { ...(init as Parameters<typeof undiciFetch>[1]), dispatcher });
    const body = (response.body as ReadableStream<Uint8Array> | null)?.pipeThrough(sizeLimit(limit));
    // The constructor takes no status past 599, though servers send them.
    return new Response(body, { status: Math.min(response.status, 599), headers: [...response.headers] });
  };
}

function sizeLimit(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.byteLength;
      if (size > limit) throw replyTooLarge(limit);
      output.enqueue(chunk);
    },
  });
}
