import { setTimeout as wait } from 'node:timers/promises';
import type { Usage } from '@signalbox/engine';
import { CALL_LIMITS } from '../limits.ts';
import { RetryableError } from '../problem.ts';
import { requireWholePrompt } from './cut-prompt.ts';
import { errorIn, problemOf, RejectedRequestError, timeoutError } from './errors.ts';
import { Reply } from './reply.ts';
import { clientOf, FALLBACK_MODEL, type ModelServer, patienceOf, streamsChatsAtOnce } from './server.ts';
import { type OnText, TextRelay } from './text-relay.ts';
import { AdaptedRequest, type ModelRequest } from './workarounds.ts';

export type Prompt = Pick<ModelRequest, 'messages' | 'tools' | 'response_format'>;

/** A prompt, and how to read its reply. `read` may throw a `RetryableError` to have the model asked again. */
export interface Exchange<Result> {
  model: string | undefined;
  prompt: Prompt;
  /** The text is streamed to the user of a chat, who must never see reasoning. */
  spoken?: boolean;
  read(reply: Reply): Result;
}

export interface Listener {
  signal?: AbortSignal;
  onText?: OnText;
  /** How often it is asked at most, in place of the usual number. */
  attempts?: number;
  /** Called for each attempt that the server counted, failed ones too. */
  onUsage?(usage: Usage): void;
  /** Called after each attempt. */
  onReasoning?(reasoning: string): void;
}

export async function complete<Result>(
  server: ModelServer,
  { prompt, read, spoken = false, ...exchange }: Exchange<Result>,
  listener: Listener,
): Promise<Result> {
  const { attempts = CALL_LIMITS.modelAttempts } = listener;
  const model = exchange.model || server.defaultModel || FALLBACK_MODEL;
  const streaming = { stream: true, stream_options: { include_usage: true } } as const;
  const request = new AdaptedRequest(server.baseUrl, { ...prompt, model, ...streaming });
  const relay = new TextRelay(listener.onText, spoken && !streamsChatsAtOnce(server));
  for (let attempt = 1; ; ) {
    const reply = new Reply();
    const { body } = request;
    try {
      await stream(server, body, reply, relay, listener.signal);
      request.remember();
      requireWholePrompt(body, reply);
      reply.end();
      relay.pass(reply);
      return read(reply);
    } catch (thrown) {
      listener.signal?.throwIfAborted();
      const problem = problemOf(thrown, server);
      // Text that someone has seen can't be taken back, so a second reply must not follow it.
      if (relay.hasShownText) throw problem;
      if (problem instanceof RejectedRequestError && request.adaptTo(problem.said)) continue;
      if (!(problem instanceof RetryableError) || attempt >= attempts) throw problem;
      const seconds = problem.reply.retryAfterSeconds ?? 0.25 * 2 ** attempt * (1 - Math.random() / 4);
      if (seconds > CALL_LIMITS.retryWaitSeconds) throw problem;
      await wait(seconds * 1000, undefined, { signal: listener.signal });
      attempt++;
    } finally {
      if (reply.usage) listener.onUsage?.({ ...reply.usage, model: reply.usage.model || model });
      listener.onReasoning?.(reply.reasoning);
    }
  }
}

async function stream(
  server: ModelServer,
  request: ModelRequest,
  reply: Reply,
  relay: TextRelay,
  signal: AbortSignal | undefined,
): Promise<void> {
  // The SDK's timeout ends when the headers arrive. This one runs whenever the model writes nothing.
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), patienceOf(server) * 1000);
  try {
    const { data: chunks, response } = await clientOf(server)
      .chat.completions.create(request, {
        signal: AbortSignal.any(signal ? [signal, stalled.signal] : [stalled.signal]),
      })
      .withResponse();
    // Some servers report an error with status 200, as JSON in place of the stream.
    let unstreamed = response.headers.get('content-type')?.startsWith('application/json') && response.clone();
    for await (const chunk of chunks) {
      unstreamed = false;
      if (Array.isArray(chunk) || (!chunk.choices && 'message' in chunk)) throw errorIn(chunk);
      const before = reply.size;
      reply.add(chunk);
      if (reply.size > before) timer.refresh();
      relay.pass(reply);
    }
    if (unstreamed) throw errorIn(await unstreamed.json(), response.status);
  } finally {
    clearTimeout(timer);
  }
  // An aborted stream ends without an error.
  signal?.throwIfAborted();
  if (stalled.signal.aborted) throw timeoutError();
}
