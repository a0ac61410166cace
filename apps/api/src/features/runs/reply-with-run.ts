import { isAtWork, type RunResult } from '@signalbox/contracts/runs';
import type { FastifyReply } from 'fastify';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import type { RunDeps } from './deps.ts';

/** Waits for the run to end or need a person. The status is 202 if it is still at work after that, or waits for a time. */
export async function replyWithRun(
  deps: RunDeps,
  reply: FastifyReply,
  runId: string,
  waitSeconds: number,
): Promise<RunResult> {
  const run = await deps.runs.atRest(runId, waitSignal(deps, reply, waitSeconds));
  reply.status(isAtWork(run.status) || (await deps.runs.waitsOnlyForTime(run)) ? 202 : 200);
  return deps.runs.resultOf(run);
}
