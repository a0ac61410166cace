import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import type { ResponseStreamEvent } from 'openai/resources/responses/responses';
import { errorIn, timeoutError } from './errors.ts';
import { presetOf } from './presets.ts';
import type { Reply } from './reply.ts';
import { chatRequestOf, type ModelRequest } from './request.ts';
import { ResponseReader } from './responses/reader.ts';
import { responsesRequestOf } from './responses/request.ts';
import { clientOf, type ModelServer, patienceOf } from './server.ts';
import type { TextRelay } from './text-relay.ts';

/** Sends one request, in the API that its server speaks, and fills `reply` with what comes. */
export async function stream(
  server: ModelServer,
  request: ModelRequest,
  reply: Reply,
  relay: TextRelay,
  signal: AbortSignal | undefined,
): Promise<void> {
  // The SDK's timeout ends when the headers arrive. This one runs whenever the model writes nothing.
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), patienceOf(server) * 1000);
  const options = { signal: AbortSignal.any(signal ? [signal, stalled.signal] : [stalled.signal]) };

  async function read<Piece>(
    { data, response }: { data: AsyncIterable<Piece>; response: Response },
    add: (piece: Piece) => void,
  ): Promise<void> {
    // Some servers report an error with status 200, as JSON in place of the stream.
    let unstreamed = response.headers.get('content-type')?.startsWith('application/json') && response.clone();
    for await (const piece of data) {
      unstreamed = false;
      const before = reply.size;
      add(piece);
      if (reply.size > before) timer.refresh();
      relay.pass(reply);
    }
    if (unstreamed) throw errorIn(await unstreamed.json(), response.status);
  }

  try {
    const client = clientOf(server);
    if (presetOf(server).usesResponses) {
      const reader = new ResponseReader(reply);
      const sent = client.responses.create(responsesRequestOf(request), options);
      await read<ResponseStreamEvent>(await sent.withResponse(), (event) => reader.add(event));
    } else {
      const sent = client.chat.completions.create(chatRequestOf(server, request), options);
      await read<ChatCompletionChunk>(await sent.withResponse(), (chunk) => {
        if (Array.isArray(chunk) || (!chunk.choices && 'message' in chunk)) throw errorIn(chunk);
        reply.add(chunk);
      });
    }
  } finally {
    clearTimeout(timer);
    reply.wasAbandoned = options.signal.aborted;
  }
  // An aborted stream ends without an error.
  signal?.throwIfAborted();
  if (stalled.signal.aborted) throw timeoutError();
}
