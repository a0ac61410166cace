import { isAtWork, type RunResult } from '@signalbox/contracts/runs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';

const MAX_KEY_LENGTH = 255;

export function idempotencyKeyOf({ headers }: FastifyRequest): string | undefined {
  const key = String(headers['idempotency-key'] ?? '');
  if (key.length <= MAX_KEY_LENGTH) return key || undefined;
  throw new ApiError(400, `An Idempotency-Key holds at most ${MAX_KEY_LENGTH} characters.`, {
    field: 'Idempotency-Key',
  });
}

/** Aborts when the time is up, the caller has gone, or the process is stopping. */
export function waitSignal({ stopping }: Pick<Context, 'stopping'>, reply: FastifyReply, seconds: number): AbortSignal {
  if (seconds === 0 || stopping.aborted || reply.raw.closed) return AbortSignal.abort();
  const wait = new AbortController();
  const end = (): void => {
    clearTimeout(timer);
    stopping.removeEventListener('abort', end);
    wait.abort();
  };
  const timer = setTimeout(end, seconds * 1000);
  stopping.addEventListener('abort', end);
  reply.raw.once('close', end);
  return wait.signal;
}

/** Waits for the run to end or need a person. The status is 202 if it is still at work after that. */
export async function replyWithRun(
  context: Context,
  reply: FastifyReply,
  runId: string,
  waitSeconds: number,
): Promise<RunResult> {
  const run = await context.runs.atRest(runId, waitSignal(context, reply, waitSeconds));
  reply.status(isAtWork(run.status) ? 202 : 200);
  return context.runs.resultOf(run);
}
