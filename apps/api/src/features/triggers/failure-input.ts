import type { JsonObject } from '@signalbox/conditions';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { isRunEvent } from '@signalbox/contracts/run-log';
import type { RunSummary } from '@signalbox/contracts/runs';
import { causeOf } from '@signalbox/engine';
import { type Flow, stepName, withoutItems } from '@signalbox/graph';

/** What a failure trigger's run is told. The fields are declared in `FAILURE_INPUT`. */
export function failureInputOf(run: RunSummary, flow: Flow, log: LoggedEvent[], publicUrl: string): JsonObject {
  const last = log.at(-1);
  const { step = '', error = '' } =
    last?.type === 'run-aborted' ? { step: undefined, error: last.error } : (causeOf(log.filter(isRunEvent)) ?? {});
  const known = flow.steps.find(({ id }) => id === withoutItems(step));
  return {
    flow: flow.name,
    flowId: run.flowId,
    run: run.id,
    status: run.status === 'completed' ? 'completed-with-failures' : run.status,
    // An HTTP call sends no blank, so an alert that names the step would itself fail.
    step: known ? stepName(known) : step || 'no step',
    error: error || 'No cause was given.',
    link: `${publicUrl}/flows/${run.flowId}/runs/${run.id}`,
  };
}
