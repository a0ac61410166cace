import { setTimeout as sleep } from 'node:timers/promises';
import { type Answered, answerCall, idempotencyKeyOf } from '@signalbox/providers/answer';
import { TextStream } from '../feed/text-stream.ts';
import { filesOfRun } from '../files/stored-run-files.ts';
import type { Command } from '../log/commands.ts';
import type { StoredRun } from '../log/load-run.ts';
import { despiteOutage } from '../log/outage.ts';
import { answerFromMemory } from '../memory/answer.ts';
import type { Claim } from '../queue/allot.ts';
import type { Places } from '../queue/places.ts';
import type { WorkerDeps } from './deps.ts';
import { providersFor } from './flow-providers.ts';
import { payerOf } from './payer.ts';
import type { Assignment } from './plan.ts';
import { refer } from './referrals.ts';

type LiveAssignment = Extract<Assignment, { by: 'provider' | 'sandbox' }>;

const LONGEST_DELAY_MS = 600_000;

/** Runs one lease's assignments, and gives what the run is to be told of each. */
export class Answerer {
  readonly #deps: WorkerDeps;
  readonly #modelCalls: Places;
  readonly #claim: Claim;

  constructor(deps: WorkerDeps, modelCalls: Places, claim: Claim) {
    this.#deps = deps;
    this.#modelCalls = modelCalls;
    this.#claim = claim;
  }

  async answer(run: StoredRun, assignment: Assignment, signal: AbortSignal): Promise<Command | undefined> {
    const call = assignment.call.id;
    if (assignment.by === 'provider' || assignment.by === 'sandbox')
      return { type: 'call-answered', call, ...(await this.#provide(run, assignment, signal)) };
    if (assignment.by === 'memory') {
      const answer = await despiteOutage(() => answerFromMemory(this.#deps, run, assignment.call), signal);
      return { type: 'call-answered', call, answer };
    }
    if (assignment.by !== 'script') return despiteOutage(() => refer(this.#deps, run, assignment), signal);
    if (assignment.delayMs > 0) await sleep(Math.min(assignment.delayMs, LONGEST_DELAY_MS), undefined, { signal });
    return { type: 'call-answered', call, answer: assignment.answer, at: assignment.at };
  }

  async #provide(run: StoredRun, assignment: LiveAssignment, signal: AbortSignal): Promise<Answered> {
    try {
      // Settings are read before anything is sent, so a database that was down has cost nothing yet.
      return await despiteOutage(() => this.#attempt(run, assignment, signal), signal);
    } catch (err) {
      signal.throwIfAborted();
      this.#deps.log.error({ err, runId: run.id }, 'A call could not be made');
      return { answer: { error: "The server could not make this call. Its log has the cause, under this run's id." } };
    }
  }

  async #attempt(run: StoredRun, assignment: LiveAssignment, signal: AbortSignal): Promise<Answered> {
    if (assignment.by === 'sandbox') {
      const { call, seed } = assignment;
      return { answer: await this.#deps.sandbox.run(call, { seed, signal, lane: this.#claim.share }) };
    }
    const ask = (): Promise<Answered> => this.#ask(run, assignment, signal);
    return assignment.call.kind === 'tool' ? ask() : this.#modelCalls.hold(this.#claim, signal, ask);
  }

  async #ask(
    run: StoredRun,
    { call, idempotencyKey }: Extract<Assignment, { by: 'provider' }>,
    signal: AbortSignal,
  ): Promise<Answered> {
    signal.throwIfAborted();
    const { providers, pubsub } = this.#deps;
    const runId = run.id;
    const text = new TextStream(pubsub, runId, call.id);
    try {
      return await answerCall(call, providersFor(providers, run.flowId), {
        signal,
        idempotencyKey: idempotencyKey ?? idempotencyKeyOf(runId, call),
        onText: text.write,
        meter: async (model) => {
          const payer = await despiteOutage(() => payerOf(this.#deps, run, call.step), signal);
          return this.#deps.meterFor(payer, signal)(model);
        },
        origin: { runId, step: call.step },
        files: filesOfRun(this.#deps.files, runId, signal),
      });
    } finally {
      text.close();
    }
  }
}
