import { availableParallelism } from 'node:os';
import { DEFAULT_LIMITS, type SandboxLimits } from './sandbox.ts';

/** The operator's limits. `refuse` is given a sentence about a setting that can't be used. */
export function limitsIn(env: Record<string, string | undefined>, refuse: (message: string) => Error): SandboxLimits {
  const setting = (name: string, least: number, most: number, otherwise: number): number => {
    const text = env[name];
    if (!text) return otherwise;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw refuse(`${name} must be a whole number from ${least} to ${most}.`);
  };
  const seconds = setting('SIGNALBOX_CODE_TIMEOUT', 1, 3600, DEFAULT_LIMITS.seconds);
  const threads = Math.min(Math.max(availableParallelism(), DEFAULT_LIMITS.threads), 4);
  return {
    seconds,
    longestSeconds: setting('SIGNALBOX_CODE_MAX_TIMEOUT', 1, 3600, Math.max(seconds, DEFAULT_LIMITS.longestSeconds)),
    memoryMegabytes: setting('SIGNALBOX_CODE_MEMORY', 64, 2048, DEFAULT_LIMITS.memoryMegabytes),
    threads: setting('SIGNALBOX_CODE_THREADS', 1, 256, threads),
  };
}
