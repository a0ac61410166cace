import { setTimeout as sleep } from 'node:timers/promises';
import { type Answered, answerCall, isSafeToRepeat, type LiveCall } from '@signalbox/providers/answer';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Context } from '../../context.ts';
import { TextStream } from '../../feed/text-stream.ts';
import type { Command } from '../store/commands.ts';
import { despiteOutage } from '../store/outage.ts';
import type { Errand } from './plan.ts';
import { refer } from './referrals.ts';

type ProviderErrand = Extract<Errand, { by: 'provider' }>;

const LONGEST_DELAY_MS = 600_000;

const OUTCOME_UNKNOWN =
  'The worker stopped while this tool call was under way, so its outcome is unknown. It was not sent again, as the ' +
  'tool is not marked safe to repeat. Check whether it took effect.';

/** Runs errands, and gives what the run is to be told of each. */
export class Answerer {
  readonly #context: Context;
  readonly modelCalls: LimitFunction;

  constructor(context: Context, maxModelCalls: number) {
    this.#context = context;
    this.modelCalls = pLimit(maxModelCalls);
  }

  async answer(runId: string, errand: Errand, signal: AbortSignal): Promise<Command | undefined> {
    const call = errand.call.id;
    if (errand.by === 'provider')
      return { type: 'call-answered', call, ...(await this.#provide(runId, errand, signal)) };
    if (errand.by !== 'script') return despiteOutage(() => refer(this.#context, runId, errand), signal);
    if (errand.delayMs > 0) await sleep(Math.min(errand.delayMs, LONGEST_DELAY_MS), undefined, { signal });
    return { type: 'call-answered', call, answer: errand.answer };
  }

  async #provide(runId: string, { call, isRepeat }: ProviderErrand, signal: AbortSignal): Promise<Answered> {
    const { providers, log } = this.#context;
    const attempt = async (): Promise<Answered> => {
      if (call.kind !== 'tool') return this.modelCalls(() => this.#ask(runId, call, signal));
      const maySend = !isRepeat || (await isSafeToRepeat(call, providers));
      return maySend ? this.#ask(runId, call, signal) : { answer: { error: OUTCOME_UNKNOWN } };
    };
    try {
      // Settings are read before anything is sent, so a database that was down has cost nothing yet.
      return await despiteOutage(attempt, signal);
    } catch (err) {
      signal.throwIfAborted();
      log.error({ err, runId }, 'A call could not be made');
      return { answer: { error: "The server could not make this call. Its log has the cause, under this run's id." } };
    }
  }

  async #ask(runId: string, call: LiveCall, signal: AbortSignal): Promise<Answered> {
    signal.throwIfAborted();
    const { providers, signals } = this.#context;
    const text = new TextStream(signals, runId, call.id);
    try {
      return await answerCall(call, providers, { signal, idempotencyKey: `${runId}-${call.id}`, onText: text.write });
    } finally {
      text.close();
    }
  }
}
