import { useMutation } from '@tanstack/react-query';
import { CircleStop } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelRuns, countedRuns } from '../../api/cancel-runs.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.ts';
import { filterOf, isFiltered, type RunSearch } from './filters.ts';

async function askAndCancel(flowId: string, search: RunSearch): Promise<void> {
  const { cursor: _page, ...filter } = filterOf(search);
  const { cancelled: count, refused } = await cancelRuns(flowId, { ...filter, dryRun: true });
  const scope = isFiltered(search) ? 'that matches these filters' : 'of this flow';
  const left = refused > 0 ? ` ${countedRuns(refused)} will be left, as your role may not cancel them.` : '';
  if (count === 0) return void toast.success(`There is no run to cancel.${left}`);
  const title = `Cancel ${countedRuns(count)}?`;
  const body = `This stops every unfinished run ${scope}, on all pages, even one that waits for a person.${left}`;
  if (!(await confirm({ title, body, action: 'Cancel runs', cancel: 'Keep them', danger: true }))) return;
  toast.success(`Cancelled ${countedRuns((await cancelRuns(flowId, filter)).cancelled)}`);
}

export function CancelMatching({ flowId, search }: { flowId: string; search: RunSearch }): ReactNode {
  const cancel = useMutation({ mutationFn: () => askAndCancel(flowId, search) });
  return (
    <CommandButton variant="ghost" icon={CircleStop} busy={cancel.isPending} onClick={() => cancel.mutate()}>
      Cancel runs…
    </CommandButton>
  );
}
