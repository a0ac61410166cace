import fnv1a from '@sindresorhus/fnv1a';
import type { AnswerTo, CodeCall } from '../calls.ts';
import type { ScriptedAnswer } from './replies.ts';

/** Runs a Code step's code. The engine has no sandbox of its own, so whoever plays a script hands it one. */
export type RunCode = (
  call: Pick<CodeCall, 'code' | 'inputs' | 'now' | 'timeoutSeconds'>,
  options?: RunCodeOptions,
) => Promise<AnswerTo<'code'>>;

export interface RunCodeOptions {
  /** For `Math.random`. With none, the numbers differ each time. */
  seed?: number;
  /** Calls with different lanes take turns. */
  lane?: string;
  signal?: AbortSignal;
}

/** Each call of a scripted run draws other numbers, and the same ones each time that it is played. */
export function seedOf(call: CodeCall): number {
  return Number(fnv1a(call.id, { size: 32 }));
}

export async function runSeeded(runCode: RunCode, call: CodeCall): Promise<ScriptedAnswer> {
  return { answer: await runCode(call, { seed: seedOf(call) }), delayMs: 0 };
}
