import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.ts';

/** Does a chore now and then again after each pause, until `until` aborts. A failure is logged when it first occurs. */
export async function every(
  { log, stopping }: Pick<Context, 'log' | 'stopping'>,
  { name, pauseMs, until = stopping }: { name: string; pauseMs: number; until?: AbortSignal },
  chore: () => Promise<unknown>,
): Promise<void> {
  let isFailing = false;
  while (!until.aborted) {
    try {
      await chore();
      isFailing = false;
    } catch (err) {
      if (!isFailing && !until.aborted) log.error({ err }, `${name} failed, and will be tried again`);
      isFailing = true;
    }
    await sleep(pauseMs, undefined, { signal: until, ref: false }).catch(() => {});
  }
}
