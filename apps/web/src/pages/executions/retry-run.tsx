import type { RetryOptions, RunSummary } from '@signalbox/contracts/runs';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { StepForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { useOpenRun } from '../../flow-ui/runs/open-run.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { RetryDialog } from './retry-dialog.tsx';
import { shortId } from './run-facts.ts';

/** Offers to retry a run that went wrong, and links a run and its retry to each other. */
export function RetryRun({ run }: { run: RunSummary }): ReactNode {
  const params = { runId: run.id };
  const [isAsking, setAsking] = useState(false);
  const mayRetry = useHasRole('developer');
  const openRun = useOpenRun();
  const { data: links } = useQuery({
    queryKey: ['run', run.id, 'retry', run.status],
    queryFn: () => api.get('/runs/:runId/retry', { params }),
    enabled: run.version !== null,
    gcTime: 0,
  });
  const retry = useMutation({
    meta: { inline: true },
    mutationFn: (body: RetryOptions) => api.post('/runs/:runId/retry', { params, body }),
    onSuccess: (started) => openRun(started).then(() => setAsking(false)),
  });
  const linkTo = (words: string, runId: string | null | undefined): ReactNode =>
    runId && (
      <Link to="/flows/$flowId/runs/$runId" params={{ flowId: run.flowId, runId }} className="link shrink-0 text-xs">
        {words} {shortId(runId)}
      </Link>
    );
  return (
    <>
      {linkTo('Retry of', links?.retryOf)}
      {linkTo('Retried as', links?.retriedAs)}
      {mayRetry && links?.isRetriable && (
        <CommandButton size="sm" variant="primary" icon={StepForward} onClick={() => setAsking(true)}>
          Retry from the failed step
        </CommandButton>
      )}
      {isAsking && (
        <RetryDialog
          title="Retry from the failed step"
          version={run.version}
          busy={retry.isPending}
          error={retry.error?.message}
          onRetry={retry.mutate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
