import { isDeepStrictEqual } from 'node:util';
import type { RunSummary } from '@signalbox/contracts/runs';
import type { WebhookAnswer } from '@signalbox/contracts/triggers';
import type { Runs } from '../../runtime/runs/runs.ts';

/**
 * All that a webhook's caller may know of a run. Only a completed run has a result: in any other, the last step is one
 * along the way, such as a lookup. A step that failed gives none, as its error tells of what is behind the flow.
 */
export async function webhookAnswerOf(runs: Runs, run: RunSummary): Promise<WebhookAnswer> {
  const { id, status, outcome } = run;
  if (status !== 'completed') return { id, status, outcome, result: null };
  const { result, steps } = await runs.resultOf(run);
  const isFailure = steps.some((step) => step.status === 'failed' && isDeepStrictEqual(step.result, result));
  return { id, status, outcome, result: isFailure ? null : result };
}
