import type { Json } from '@signalbox/conditions';
import type { AuditEntry } from '@signalbox/contracts/audit';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { flowsQuery } from '../api/flows.ts';
import { ValueRows } from '../reviews/value-rows.tsx';
import { Facts } from './facts.tsx';

interface Pin {
  flowId: string;
  version: number;
}

/** With no policy active, there is no version and no run. */
interface DecisionDetails extends Partial<Pin> {
  pins?: Pin[];
  server: string;
  agent: string;
  args: Json;
  matched: { id: string; reason: string }[];
  decidedBy?: string;
  message?: string;
}

/** A `request.decided` entry, in the words of policies. */
export function DecisionFacts({
  entry: { subject, subjectId, actorName, outcome, details },
}: {
  entry: AuditEntry;
}): ReactNode {
  const {
    flowId,
    version,
    pins = [],
    server,
    agent,
    args,
    matched,
    decidedBy,
    message,
  } = details as unknown as DecisionDetails;
  const flows = useQuery(flowsQuery).data;
  const named = (pin: Partial<Pin>): string =>
    `${flows?.find(({ id }) => id === pin.flowId)?.name ?? pin.flowId}, version ${pin.version}`;
  const facts = {
    Outcome: outcome,
    Message: message,
    'Decided by': decidedBy,
    Tool: subject,
    Server: server,
    Agent: `${actorName} (${agent})`,
    Policy: flowId && subjectId && (
      <>
        {named({ flowId, version })} ·{' '}
        <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId: subjectId }} className="link">
          Open the run
        </Link>
      </>
    ),
    Delegates: pins.map(named).join('\n'),
    Matched: matched.map(({ id, reason }) => `${id}: ${reason}`).join('\n') || 'Nothing',
    Arguments: <ValueRows value={args} />,
  };
  return <Facts facts={Object.entries(facts).filter(([, fact]) => fact)} />;
}
