import type { AuditEntry, DecisionDetails } from '@signalbox/contracts/audit';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { flowsQuery } from '../../api/flows.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { Facts } from './facts.tsx';

/** A `request.decided` entry, in the words of policies. */
export function DecisionFacts({
  entry: { subject, subjectId, actorName, outcome, details },
}: {
  entry: AuditEntry;
}): ReactNode {
  const {
    flowId,
    version,
    delegates = [],
    pins = [],
    flowNames,
    server,
    agent,
    action,
    args,
    matched,
    decidedBy,
    message,
  } = details as unknown as DecisionDetails;
  const flows = useQuery(flowsQuery).data;
  // An entry of 0.1.0 holds no names, so it shows those of today.
  const nameOf = (id = ''): string => flowNames?.[id] ?? flows?.find((flow) => flow.id === id)?.name ?? id;
  const named = (policy: Pick<DecisionDetails, 'flowId' | 'version'>): string =>
    `${nameOf(policy.flowId)}, version ${policy.version}`;
  const facts = {
    Outcome: outcome,
    Message: message,
    'Decided by': decidedBy,
    Tool: subject,
    Server: server,
    ...(action ? { Step: `${actorName} (${action.flow}, ${action.step})` } : { Agent: `${actorName} (${agent})` }),
    Policy: flowId && (
      <>
        {named({ flowId, version })}
        {subjectId && (
          <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId: subjectId }} className="link ml-2">
            Open the run
          </Link>
        )}
      </>
    ),
    Delegates: delegates.map(named).join('\n'),
    'Could hand to': pins.map(named).join('\n'),
    Matched: matched.map(({ id, name = id, reason }) => `${name}: ${reason}`).join('\n') || 'Nothing',
    Arguments: <ValueViewer whole label="Arguments" value={args} />,
  };
  return <Facts facts={Object.entries(facts).filter(([, fact]) => fact)} />;
}
