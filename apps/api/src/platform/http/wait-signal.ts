import type { FastifyReply } from 'fastify';

/** Made once, as its stack would cost each request more than all else here. */
const OVER = new DOMException('The wait is over', 'AbortError');

/** Aborts when the time is up, the caller has gone, or the process is stopping. */
export function waitSignal({ stopping }: { stopping: AbortSignal }, reply: FastifyReply, seconds: number): AbortSignal {
  if (seconds === 0 || stopping.aborted || reply.raw.closed) return AbortSignal.abort(OVER);
  const wait = new AbortController();
  const end = (): void => {
    clearTimeout(timer);
    stopping.removeEventListener('abort', end);
    wait.abort(OVER);
  };
  const timer = setTimeout(end, seconds * 1000);
  stopping.addEventListener('abort', end);
  reply.raw.once('close', end);
  return wait.signal;
}
