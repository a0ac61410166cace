import { type RunSummary, shortId } from '@signalbox/contracts/runs';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';

/** Links a flow that was used as a tool, or a policy that was asked, to the run that called it. */
export function CalledBy({ run }: { run: RunSummary }): ReactNode {
  const { data } = useQuery({
    queryKey: ['run', run.id, 'caller'],
    queryFn: () => api.get('/runs/:runId/caller', { params: { runId: run.id } }),
    enabled: run.source === 'tool' || run.source === 'request',
  });
  if (!data?.caller) return null;
  const { flowId, runId, flowName } = data.caller;
  return (
    <p className="shrink-0 truncate border-b bg-surface px-4 py-2 text-muted text-xs">
      Called by{' '}
      <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId }} className="link">
        {flowName}, run {shortId(runId)}
      </Link>
    </p>
  );
}
