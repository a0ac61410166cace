import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Badge } from '../../ui/badge.tsx';

const ASK_EVERY_MS = 2_000;

/** Whether a call is held for a person shows only in the policy's own run. */
export function PendingRequest({ runId }: { runId: string }): ReactNode {
  const { data: run } = useQuery({
    queryKey: ['run', runId, 'pending'],
    queryFn: ({ signal }) => api.get('/runs/:runId', { params: { runId }, signal }),
    refetchInterval: ASK_EVERY_MS,
  });
  if (run?.status !== 'waiting') return null;
  return (
    <>
      <Badge tone="undecided">Waiting for a person</Badge>
      <Link
        to="/flows/$flowId/runs/$runId"
        params={{ flowId: run.flowId, runId }}
        className="link relative whitespace-nowrap"
      >
        See who and why
      </Link>
    </>
  );
}
