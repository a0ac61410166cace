import { isAtWork, type RunResult } from '@signalbox/contracts/runs';
import type { FastifyReply } from 'fastify';
import type { Context } from '../../platform/context.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';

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
