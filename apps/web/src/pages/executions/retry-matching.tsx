import type { RetriedRuns, RetryOptions } from '@signalbox/contracts/runs';
import { useMutation } from '@tanstack/react-query';
import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { countedRuns } from '../../api/cancel-runs.ts';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { toast } from '../../ui/toast.ts';
import { filterOf, type RunSearch } from './filters.ts';
import { RetryDialog } from './retry-dialog.tsx';

export function RetryMatching({ flowId, search }: { flowId: string; search: RunSearch }): ReactNode {
  const send = (body: RetryOptions & { dryRun?: true }): Promise<RetriedRuns> => {
    const { cursor: _page, ...filter } = filterOf(search);
    return api.post('/flows/:id/runs/retry', { params: { id: flowId }, body: { ...body, filter } });
  };
  const count = useMutation({
    mutationFn: () => send({ dryRun: true }),
    onSuccess: ({ retried }) => retried === 0 && toast('No run here went wrong and has yet to be retried.'),
  });
  const retry = useMutation({
    meta: { inline: true },
    mutationFn: send,
    onSuccess({ retried, refused, reason }) {
      count.reset();
      if (refused > 0) toast.warning(`Retried ${countedRuns(retried)}, and left ${countedRuns(refused)}. ${reason}`);
      else toast.success(`Retried ${countedRuns(retried)}`);
      return queryClient.invalidateQueries({ queryKey: ['flow', flowId, 'runs'] });
    },
  });
  const found = count.data?.retried ?? 0;
  return (
    <>
      <CommandButton variant="ghost" icon={StepForward} busy={count.isPending} onClick={() => count.mutate()}>
        Retry failed runs…
      </CommandButton>
      {found > 0 && (
        <RetryDialog
          flowId={flowId}
          title={`Retry ${countedRuns(found)} from the failed step`}
          busy={retry.isPending}
          error={retry.error?.message}
          onRetry={retry.mutate}
          onClose={count.reset}
        />
      )}
    </>
  );
}
