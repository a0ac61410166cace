import type { DecisionDetails } from '@signalbox/contracts/audit';
import type { Decision } from '@signalbox/contracts/gateway';
import type { Account, LoggedEvent } from '@signalbox/contracts/run-log';
import { storable } from '../../platform/database/storable.ts';
import type { Asker } from '../log/asker.ts';
import type { DecisionRow } from '../log/decision-row.ts';
import { startIn } from '../log/read-log.ts';
import { locate } from '../programs/names.ts';
import type { Pin, Program, RunSubject } from '../programs/programs.ts';
import { decisionIn, type RequestInput } from './decision.ts';

/** The audit entry of a request whose log has its end. */
export function decisionRowOf(
  { id, flowId, version, asker }: RunSubject & { id: string; asker?: Asker },
  program: Program,
  events: LoggedEvent[],
): DecisionRow {
  const { tool, server, agent, action, args } = startIn(events).input as RequestInput;
  const { decision, message } = decisionIn(id, events);
  const delegates = delegatesUsed(program, events);
  const matched = events.flatMap((event) =>
    event.type === 'decided' && event.verdict === 'true'
      ? { id: event.id, name: locate(program.compiled, event.id).name, reason: event.reason }
      : [],
  );
  const details: DecisionDetails = {
    ...{ flowId, version, delegates, server, agent: agent.slug, action, args, matched, message },
    ...decidersOf(decision, events),
  };
  const agentId = asker && 'agentId' in asker ? asker.agentId : undefined;
  return {
    actorKind: agentId ? 'agent-key' : 'system',
    actorId: agentId,
    actorName: storable(agent.name),
    subject: storable(tool),
    decision,
    details: JSON.stringify(details),
    flowIds: [flowId, ...delegates.map((delegate) => delegate.flowId)],
  };
}

function delegatesUsed({ compiled, called }: Program, events: LoggedEvent[]): Pin[] {
  const entered = events.flatMap((event) => (event.type === 'step-started' && event.caller ? event.step : []));
  return [...new Set(entered.map((step) => locate(compiled, step).slug))].flatMap((slug) => {
    const version = slug === undefined ? undefined : called.get(slug);
    return version ? { flowId: version.flowId, version: version.number } : [];
  });
}

/** Whoever withdrew it, or else the reviewers who said what it came to. One who was overruled decided nothing. */
function decidersOf(
  decision: Decision['decision'],
  events: LoggedEvent[],
): Pick<DecisionDetails, 'decidedBy' | 'deciderIds'> {
  const agreeing = decision === 'approve' ? 'approved' : 'denied';
  let people: { by?: string; account?: Account }[] = [];
  for (const event of events) {
    if (event.type === 'cancel-requested') people = [event];
    if (event.type === 'call-answered' && 'decision' in event.answer && event.answer.decision === agreeing) {
      people.push({ by: event.answer.by, account: event.account });
    }
  }
  const names = new Set(people.flatMap(({ by, account }) => (account ? `${account.email} (${by})` : (by ?? []))));
  const deciderIds = [...new Set(people.flatMap(({ account }) => account?.id ?? []))];
  return names.size > 0 ? { decidedBy: [...names].join(', '), deciderIds } : {};
}
