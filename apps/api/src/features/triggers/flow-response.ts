import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { hasEnded, isAtWork, type RunSummary, wentWrong } from '@signalbox/contracts/runs';
import type { FlowResponse } from '@signalbox/engine';
import { respondsFrom } from '@signalbox/graph';
import type { FastifyReply } from 'fastify';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { logPages, unpackerOf } from '../../runtime/log/read-log.ts';
import { runLogged } from '../../runtime/log/topics.ts';
import type { TriggerDeps } from './deps.ts';
import { sendResponse } from './send-response.ts';
import { webhookAnswerOf } from './webhook-answer.ts';

/** Answers a webhook's caller: with what a Respond step sends, or else with how the run stands. */
export async function answerCaller(
  deps: TriggerDeps,
  reply: FastifyReply,
  started: RunSummary,
  wait: number | undefined,
): Promise<FastifyReply> {
  const { runs, flows } = deps;
  // A repeated key gives a run of an earlier version, and that one counts.
  const { document } = await flows.version(started.flowId, Number(started.version));
  if (!respondsFrom(document, started.trigger)) {
    const run = await runs.atRest(started.id, waitSignal(deps, reply, wait ?? 0));
    const goesOn = isAtWork(run.status) || (await runs.waitsOnlyForTime(run));
    return reply.status(goesOn ? 202 : 200).send(await webhookAnswerOf(runs, run));
  }
  const seconds = wait ?? SERVER_LIMITS.responseWaitSeconds;
  const { run, response } = await awaitResponse(deps, started.id, seconds, waitSignal(deps, reply, seconds));
  if (response) return sendResponse(deps, reply, run.id, response);
  // The flow chooses its statuses, so a sender must not take a failure for one of its successes.
  const status = !hasEnded(run.status) ? 202 : run.status === 'completed' && !wentWrong(run) ? 200 : 500;
  return reply.status(status).send(await webhookAnswerOf(runs, run));
}

/** The response is read from the log, so it doesn't matter which server ran the step, or when. */
async function awaitResponse(
  { runs, pubsub, database: { pool } }: TriggerDeps,
  runId: string,
  seconds: number,
  until: AbortSignal,
): Promise<{ run: RunSummary; response?: FlowResponse }> {
  const deadline = Date.now() + seconds * 1000;
  let seq = 0;
  const look = async (): ReturnType<typeof awaitResponse> => {
    // The row is read first, so a run that has ended has all of its log in the pages that follow.
    const run = await runs.summary(runId);
    for await (const page of logPages(pool, runId, seq, () => unpackerOf(pool, runId, { withPrompts: false }))) {
      for (const { event } of page) if (event.type === 'responded') return { run, response: event.response };
      seq = page.at(-1)?.seq ?? seq;
    }
    return { run };
  };
  for await (const _ of pubsub.changes(runLogged(runId), until)) {
    const found = await look();
    const { status, waitingUntil } = found.run;
    const wakesInTime = waitingUntil !== null && Date.parse(waitingUntil) < deadline;
    if (found.response || hasEnded(status) || !(isAtWork(status) || wakesInTime)) return found;
  }
  return look();
}
