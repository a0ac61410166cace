import { CallProblem } from '@signalbox/providers/problem';
import type { Context } from '../context.ts';
import type { ToolRequest } from '../runs/requests/requests.ts';

const LOOK_AGAIN_MS = 2000;

export interface Waiting {
  /** Throws if the call must no longer be made, whatever is decided. */
  checkStillWanted(): Promise<void>;
  onReview(): Promise<void>;
}

/** Returns only once the entry policy has approved a call that is still wanted. */
export async function awaitClearance(
  { requests, log }: Context,
  request: ToolRequest,
  waiting: Waiting,
): Promise<void> {
  let { id, decision, message } = await requests.decide(request);
  try {
    while (decision === 'review' && id) {
      await waiting.checkStillWanted();
      await waiting.onReview();
      ({ decision, message } = await requests.wait(id, request.agent.id, AbortSignal.timeout(LOOK_AGAIN_MS)));
    }
  } finally {
    if (decision === 'review' && id) {
      await requests.giveUp(id).catch((err) => log.warn({ err, runId: id }, 'A review could not be withdrawn'));
    }
  }
  if (decision !== 'approve') throw new CallProblem(message || 'The policy denied this call.');
  await waiting.checkStillWanted();
}
