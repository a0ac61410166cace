import { hasEnded } from '@signalbox/contracts/runs';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Badge } from '../../ui/badge.tsx';

const ASK_EVERY_MS = 2_000;

/** Links a tool call to the run of the flow that answers it. A call that was refused has no run, and so no link. */
export function CalledRun({ runId, isAnswered }: { runId: string; isAnswered: boolean }): ReactNode {
  const { data: run } = useQuery({
    queryKey: ['run', runId, 'called', isAnswered],
    queryFn: ({ signal }) => api.get('/runs/:runId', { params: { runId }, signal }),
    retry: false,
    placeholderData: (before) => before,
    refetchInterval: ({ state: { data } }) => (isAnswered || (data && hasEnded(data.status)) ? false : ASK_EVERY_MS),
  });
  if (!run) return null;
  return (
    <>
      {run.status === 'waiting' && <Badge tone="undecided">Waiting</Badge>}
      <Link
        to="/flows/$flowId/runs/$runId"
        params={{ flowId: run.flowId, runId }}
        className="link relative whitespace-nowrap"
      >
        Open its run
      </Link>
    </>
  );
}
