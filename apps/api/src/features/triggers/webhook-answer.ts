import { isDeepStrictEqual } from 'node:util';
import { runEventsOf } from '@signalbox/contracts/run-log';
import type { RunSummary } from '@signalbox/contracts/runs';
import type { WebhookAnswer } from '@signalbox/contracts/triggers';
import { outputsAfter, type RunEvent, reportOf } from '@signalbox/engine';
import type { Runs } from '../../runtime/runs/runs.ts';

/**
 * All that a webhook's caller may know of a run. Only a completed run has a result: in any other, the last step is one
 * along the way, such as a lookup. A step that failed gives none, as its error tells of what is behind the flow.
 */
export async function webhookAnswerOf(runs: Runs, run: RunSummary): Promise<WebhookAnswer> {
  const { id, status, outcome } = run;
  if (status !== 'completed') return { id, status, outcome, result: null };
  const events = runEventsOf(await runs.log(id));
  const outputs = outputsAfter(events);
  if (outputs) return { id, status, outcome, result: outputs };
  const { result, steps } = reportOf(events);
  const isFailure = steps.some((step) => step.status === 'failed' && isDeepStrictEqual(step.result, result));
  return { id, status, outcome, result: isFailure || wentOn(events) ? null : result };
}

/** The step that gave the result led on to an End with no message, so it too was one along the way. */
function wentOn(events: RunEvent[]): boolean {
  const at = events.findLastIndex((event) => event.type === 'step-finished' && !event.aside);
  const last = events[at];
  if (last?.type !== 'step-finished') return false;
  return events.slice(at).some((event) => event.type === 'moved' && event.from === last.step);
}
