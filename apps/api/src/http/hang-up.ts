import type { FastifyReply } from 'fastify';

/** Aborts once nobody waits for the reply any more, or the process is asked to stop. */
export function untilHangUp(reply: FastifyReply, stopping: AbortSignal): AbortSignal {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  stopping.addEventListener('abort', end, { signal: ended.signal });
  reply.raw.once('close', end);
  if (stopping.aborted || reply.raw.destroyed) end();
  return ended.signal;
}
