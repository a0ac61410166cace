import type { JsonObject } from '@signalbox/conditions';
import type { Decision } from '@signalbox/contracts/gateway';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { storable } from '../../database/storable.ts';
import type { RunSubject } from '../programs.ts';
import type { DecisionRow } from '../store/decision-row.ts';
import { startIn } from '../store/read-log.ts';

/** Who waits for a request's decision: an agent outside, or one call of a run. `holder` is the process that keeps an MCP call open. */
export type Asker = { agentId: string; holder?: string } | { runId: string; call: string };

export type RequestInput = {
  tool: string;
  server: string;
  agent: { slug: string; name: string };
  args: JsonObject;
};

/** Only a run that came to its end can approve. One that was cancelled or aborted denies. */
export function decisionIn(id: string, events: LoggedEvent[]): Decision {
  const last = events.findLast(({ type }) => type === 'run-finished' || type === 'run-aborted');
  if (last?.type === 'run-aborted') return { id, decision: 'deny', message: last.error };
  if (last?.type !== 'run-finished') return { id, decision: 'review' };
  if (last.status === 'cancelled') return { id, decision: 'deny', message: 'The request was withdrawn.' };
  return { id, decision: last.outcome === 'approve' ? 'approve' : 'deny', message: last.message };
}

/** For a log that has its end. */
export function decisionRowOf(run: RunSubject & { id: string; asker?: Asker }, events: LoggedEvent[]): DecisionRow {
  const { id, flowId, version, pins, asker } = run;
  const { tool, server, agent, args } = startIn(events).input as RequestInput;
  const { decision, message } = decisionIn(id, events);
  const matched: { id: string; reason: string }[] = [];
  let decidedBy: string | undefined;
  for (const event of events) {
    if (event.type === 'decided' && event.verdict === 'true') matched.push({ id: event.id, reason: event.reason });
    if (event.type === 'call-answered' && 'decision' in event.answer) decidedBy = event.answer.by;
    if (event.type === 'cancel-requested') decidedBy = event.by;
  }
  const agentId = asker && 'agentId' in asker ? asker.agentId : undefined;
  return {
    actorKind: agentId ? 'agent-key' : 'system',
    actorId: agentId,
    actorName: storable(agent.name),
    subject: storable(tool),
    decision,
    details: JSON.stringify({ flowId, version, pins, server, agent: agent.slug, args, matched, decidedBy, message }),
  };
}
