import { setTimeout as wait } from 'node:timers/promises';
import type { ModelSettings, ModelUsage } from '@signalbox/engine';
import { CALL_LIMITS } from '../limits.ts';
import { RetryableError } from '../problem.ts';
import { requireWholePrompt } from './cut-prompt.ts';
import { problemOf, RejectedRequestError } from './errors.ts';
import { billedTokens, type Meter } from './meter.ts';
import { Reply } from './reply.ts';
import { ignoredIn, type Prompt, requestOf } from './request.ts';
import { nameOf, streamsChatsAtOnce, type Target } from './server.ts';
import { stream } from './stream.ts';
import { type OnText, TextRelay } from './text-relay.ts';
import { AdaptedRequest } from './workarounds.ts';

/** A prompt, and how to read its reply. `read` may throw a `RetryableError` to have the model asked again. */
export interface Exchange<Result> {
  prompt: Prompt;
  settings?: ModelSettings;
  /** The text is streamed to the user of a chat, who must never see reasoning. */
  spoken?: boolean;
  read(reply: Reply): Result;
}

export interface Listener {
  signal?: AbortSignal;
  onText?: OnText;
  /** How often it is asked at most, in place of the usual number. */
  attempts?: number;
  meter?: Meter;
  /** Called for each attempt that the server counted, failed ones too. */
  onUsage?(usage: ModelUsage): void;
  /** Called with the answer. */
  onIgnored?(settings: (keyof ModelSettings)[]): void;
  /** Called after each attempt. */
  onReasoning?(reasoning: string): void;
}

export async function complete<Result>(
  target: Target,
  { prompt, settings, read, spoken = false }: Exchange<Result>,
  listener: Listener,
): Promise<Result> {
  const { attempts = CALL_LIMITS.modelAttempts } = listener;
  const { server, model } = target;
  const request = new AdaptedRequest(server, requestOf(target, prompt, settings));
  const relay = new TextRelay(listener.onText, spoken && !streamsChatsAtOnce(server));
  for (let attempt = 1; ; ) {
    const charge = await listener.meter?.({ provider: server.name, model });
    listener.signal?.throwIfAborted();
    const reply = new Reply();
    const { body } = request;
    try {
      await stream(server, body, reply, relay, listener.signal).finally(() => {
        const tokens = billedTokens(body, reply);
        return tokens && charge?.(tokens);
      });
      request.remember();
      requireWholePrompt(body, reply);
      reply.end();
      relay.pass(reply);
      if (target.isFallback || reply.hasEcho) reply.echo.from = nameOf(target);
      const result = read(reply);
      listener.onIgnored?.(ignoredIn(body, settings));
      return result;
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
      if (reply.usage) listener.onUsage?.(usageOf(target, reply.usage));
      listener.onReasoning?.(reply.reasoning);
    }
  }
}

function usageOf({ server, model: requested }: Target, { model, ...tokens }: ModelUsage): ModelUsage {
  const names = model && model !== requested ? { model, requested } : { model: requested };
  return { provider: server.name, ...names, ...tokens };
}
