import type { AnswerTo, RunCode } from '@signalbox/engine';
import { CODE_LIMITS, excessOfJson, OVER_LIMIT, RUN_LIMITS } from '@signalbox/graph';
import type { Ending, Job } from './job.ts';
import { Pool } from './pool.ts';
import type { StartThread } from './thread.ts';

export interface SandboxLimits {
  /** For a step that sets none. */
  seconds: number;
  longestSeconds: number;
  memoryMegabytes: number;
  threads: number;
}

export const DEFAULT_LIMITS: SandboxLimits = { ...CODE_LIMITS, threads: 2 };

/** Runs the code of Code steps, in threads that have no network, files or host objects to offer it. */
export class Sandbox {
  readonly #pool: Pool;
  readonly #limits: SandboxLimits;

  constructor(start: StartThread, limits: SandboxLimits) {
    this.#pool = new Pool(start, limits.threads);
    this.#limits = limits;
  }

  readonly run: RunCode = async ({ code, inputs, now, timeoutSeconds }, { seed, lane = '', signal } = {}) => {
    const { seconds, longestSeconds, memoryMegabytes } = this.#limits;
    const job: Job = {
      code,
      inputs: JSON.stringify(inputs),
      now,
      seed: seed ?? Math.floor(Math.random() * 2 ** 32),
      seconds: Math.min(timeoutSeconds ?? seconds, longestSeconds),
      memoryMegabytes,
      resultCharacters: RUN_LIMITS.valueBytes,
    };
    const { ending, logs, varies } = await this.#pool.run(job, lane, signal);
    return {
      ...this.#answerOf(ending, job),
      ...(logs.length > 0 && { logs }),
      ...(!varies && ending.is !== 'over' && { repeatable: true }),
    };
  };

  /** Jobs under way end with their signals. */
  close(): void {
    this.#pool.stopIdle();
  }

  #answerOf(ending: Ending, { seconds, memoryMegabytes }: Job): AnswerTo<'code'> {
    if (ending.is === 'returned') {
      const excess = excessOfJson(ending.json);
      return excess ? { error: `The result is ${excess}.` } : { result: JSON.parse(ending.json) };
    }
    if (ending.is === 'threw') {
      const { message, line } = ending;
      return line === undefined ? { error: message } : { error: `Line ${line}: ${message}`, line };
    }
    const advice = seconds < this.#limits.longestSeconds ? "the step's time limit" : 'the longest that is allowed here';
    const errors = {
      time: `The code was stopped after ${seconds} ${seconds === 1 ? 'second' : 'seconds'}, which is ${advice}.`,
      memory: `The code was stopped, as it needs more than ${memoryMegabytes} MB of memory.`,
      stack: 'The code was stopped, as its calls or its data are nested too deeply.',
      result: `The result is ${OVER_LIMIT.fileBytes}.`,
    };
    return { error: errors[ending.limit] };
  }
}
