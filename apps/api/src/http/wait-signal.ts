import type { FastifyReply } from 'fastify';
import type { Context } from '../context.ts';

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
