import type { RetryOptions, RunSummary } from '@signalbox/contracts/runs';
import { shortId } from '@signalbox/contracts/runs';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { StepForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { useOpenRun } from '../../flow-ui/runs/open-run.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { toast } from '../../ui/toast.ts';
import { RetryDialog } from './retry-dialog.tsx';

/** Offers to retry a run that went wrong, and links a run and its retry to each other. */
export function RetryRun({ run }: { run: RunSummary }): ReactNode {
  const params = { runId: run.id };
  const [isAsking, setAsking] = useState(false);
  const mayRetry = useHasRole('developer');
  const openRun = useOpenRun();
  const { data: links, refetch } = useQuery({
    queryKey: ['run', run.id, 'retry', run.status],
    queryFn: () => api.get('/runs/:runId/retry', { params }),
    enabled: run.version !== null,
    gcTime: 0,
  });
  const retry = useMutation({
    meta: { inline: true },
    async mutationFn(body: RetryOptions) {
      const { retriedAs } = await api.get('/runs/:runId/retry', { params });
      const started = await api.post('/runs/:runId/retry', { params, body });
      if (retriedAs) toast(`${started.startedBy} has already retried this run, so nothing new was started.`);
      return started;
    },
    onSuccess: (started) => openRun(started).then(() => setAsking(false)),
  });
  const ask = (): void => {
    // A fix may have been published since the page was opened.
    void refetch();
    retry.reset();
    setAsking(true);
  };
  const linkTo = (words: string, runId: string | null | undefined): ReactNode =>
    runId && (
      <Link to="/flows/$flowId/runs/$runId" params={{ flowId: run.flowId, runId }} className="link shrink-0 text-xs">
        {words} {shortId(runId)}
      </Link>
    );
  const isOffered = mayRetry && links?.isRetriable;
  if (!isOffered && !isAsking && !links?.retryOf && !links?.retriedAs) return null;
  return (
    <section aria-label="Retry" className="flex h-10 shrink-0 items-center gap-3 border-b bg-surface pr-2 pl-4">
      {linkTo('Retry of', links?.retryOf)}
      {linkTo('Retried as', links?.retriedAs)}
      {isOffered && (
        <>
          <p className="min-w-0 flex-1 truncate text-muted text-xs">A retry keeps what succeeded, and does the rest.</p>
          <CommandButton size="sm" variant="primary" icon={StepForward} onClick={ask}>
            Retry from the failed step
          </CommandButton>
        </>
      )}
      {isAsking && (
        <RetryDialog
          flowId={run.flowId}
          title="Retry from the failed step"
          version={run.version}
          isOutdated={links?.isOutdated}
          busy={retry.isPending}
          error={retry.error?.message}
          onRetry={retry.mutate}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
