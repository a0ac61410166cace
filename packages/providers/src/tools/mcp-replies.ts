import { type FetchLike, isJSONRPCRequest, type RequestId } from '@modelcontextprotocol/client';
import { createParser } from 'eventsource-parser';
import { CallProblem, rootCauseOf } from '../problem.ts';

/** A request whose answer is to come on a stream of events. */
interface PendingRequest {
  id: RequestId;
  lastEventId?: string;
  failedResumes: number;
}

/** The code that MCP servers and proxies give to a request whose connection is lost. */
export const CONNECTION_CLOSED = -32000;

/** How often in a row the SDK tries to resume a stream. */
const RESUMES = 2;

/**
 * Stands between the SDK and a server's replies over HTTP, and passes their JSON through `rewrite`.
 *
 * The SDK would let a request whose stream is lost run into its timeout, and reports that loss in the same words as
 * that of a side stream, or of one that it will resume. So a stream that can't be resumed is ended here with an error
 * for its own request, which the SDK ignores if the answer came before it.
 */
export function watchReplies(fetch: FetchLike, rewrite: (json: string) => string): FetchLike {
  const requests: PendingRequest[] = [];

  const passOn = async (response: Response, request?: PendingRequest): Promise<Response> => {
    const { ok, status, headers, body } = response;
    const type = headers.get('content-type')?.toLowerCase() ?? '';
    if (!ok || !body) return response;
    if (type.startsWith('text/event-stream')) return eventStream(eventsOf(body, request, rewrite), response);
    if (!request || !type.startsWith('application/json')) return response;
    return new Response(rewrite(await response.text()), { status, headers });
  };

  return async (url, init) => {
    if (typeof init?.body === 'string') {
      const message: unknown = JSON.parse(init.body);
      const request = isJSONRPCRequest(message) ? { id: message.id, failedResumes: 0 } : undefined;
      if (request) requests.push(request);
      return passOn(await fetch(url, init), request);
    }
    const lastEventId = new Headers(init?.headers).get('last-event-id');
    const resumed = requests.findLast((request) => request.lastEventId === lastEventId);
    if (!resumed) return passOn(await fetch(url, init));
    const response = await fetch(url, init).catch(() => Response.error());
    resumed.failedResumes = response.ok ? 0 : resumed.failedResumes + 1;
    if (resumed.failedResumes < RESUMES && response.status !== 405) return passOn(response, resumed);
    await response.body?.cancel();
    return new Response(failureEvent(resumed, 'Its reply broke off, and could not be resumed'));
  };
}

async function* eventsOf(
  body: ReadableStream<Uint8Array>,
  request: PendingRequest | undefined,
  rewrite: (json: string) => string,
): AsyncGenerator<string> {
  // The SDK forgets where it was if a resumed stream ends before its first event.
  if (request?.lastEventId) yield `id: ${request.lastEventId}\ndata:\n\n`;
  let cause = new Error('Its reply ended with no answer');
  const decoder = new TextDecoder();
  let read = '';
  const parser = createParser({
    onRetry(milliseconds) {
      read += `retry: ${milliseconds}\n`;
    },
    onEvent({ id, event = 'message', data }) {
      if (id && request) request.lastEventId = id;
      if (id) read += `id: ${id}\n`;
      read += `event: ${event}\ndata: ${rewrite(data).replaceAll('\n', '\ndata: ')}\n\n`;
    },
  });
  try {
    for await (const chunk of body) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      yield read;
      read = '';
    }
  } catch (thrown) {
    cause = rootCauseOf(thrown);
  }
  if (!request) return;
  const canResume = request.lastEventId !== undefined && !(cause instanceof CallProblem);
  if (!canResume) yield failureEvent(request, cause.message);
}

function failureEvent({ id }: PendingRequest, message: string): string {
  const error = {
    code: CONNECTION_CLOSED,
    message: `${message.replace(/\.$/, '')}. It may have acted on the call`,
  };
  return `data: ${JSON.stringify({ jsonrpc: '2.0', id, error })}\n\n`;
}

function eventStream(events: AsyncIterable<string>, { status, headers }: Response): Response {
  return new Response(ReadableStream.from(events).pipeThrough(new TextEncoderStream()), { status, headers });
}
