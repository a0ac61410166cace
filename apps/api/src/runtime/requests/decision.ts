import type { JsonObject } from '@signalbox/conditions';
import type { Decision } from '@signalbox/contracts/gateway';
import type { LoggedEvent } from '@signalbox/contracts/run-log';

export type RequestInput = {
  tool: string;
  server: string;
  agent: { slug: string; name: string };
  /** Only where an Action step asks. Its `agent.slug` is then empty, so no rule about an agent takes it for one. */
  action?: { flow: string; step: string };
  args: JsonObject;
};

const TIMED_OUT = 'Nobody decided in time, so the call is denied.';

/** Only a run that came to its end can approve. One that was cancelled or aborted denies. */
export function decisionIn(id: string, events: LoggedEvent[]): Decision {
  const last = events.findLast(({ type }) => type === 'run-finished' || type === 'run-aborted');
  if (last?.type === 'run-aborted') return { id, decision: 'deny', message: last.error };
  if (last?.type !== 'run-finished') return { id, decision: 'review' };
  if (last.status === 'cancelled') {
    const reason = events.findLast((event) => event.type === 'cancel-requested')?.reason;
    return { id, decision: 'deny', message: sentences('The request was withdrawn.', reason) };
  }
  if (last.outcome === 'approve') return { id, decision: 'approve', message: last.message };
  return { id, decision: 'deny', message: hasTimedOut(events) ? sentences(last.message, TIMED_OUT) : last.message };
}

function sentences(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join(' ');
}

/** Whether a Review step denied because its last stage ran out of time. */
function hasTimedOut(events: LoggedEvent[]): boolean {
  const executionOf = new Map<string, number>();
  const lastDecisionOf = new Map<number | undefined, string>();
  return events.some((event) => {
    if (event.type === 'call-made') executionOf.set(event.call.id, event.call.execution);
    if (event.type === 'call-answered' && 'decision' in event.answer) {
      lastDecisionOf.set(executionOf.get(event.call), event.answer.decision);
    }
    const denies = event.type === 'step-finished' && event.result === 'denied';
    return denies && lastDecisionOf.get(event.execution) === 'timeout';
  });
}
