import { isPreview, type RunSummary } from '@signalbox/contracts/runs';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHasRole } from '../accounts/session.ts';
import { api } from '../api/client.ts';
import { openDock } from '../editor/panes.ts';
import { show } from '../preview/shown-runs.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { confirm } from '../ui/confirm.tsx';
import { useOpenRun } from './open-run.ts';

/** There the draft's conditions meet this run's values, and the draft can be run from any of its steps. */
export function OpenInEditor({ run: { id, flowId } }: { run: RunSummary }): ReactNode {
  const open = (): void => {
    show({ preview: id, playback: undefined }, flowId);
    openDock('preview');
  };
  return (
    <Link
      to="/flows/$flowId"
      params={{ flowId }}
      className={buttonClass({ variant: 'ghost', size: 'sm' })}
      onClick={open}
    >
      Debug the draft
    </Link>
  );
}

export function RunAgain({ run }: { run: RunSummary }): ReactNode {
  const again = useMutation({
    mutationFn: () => api.post<RunSummary>(`/runs/${run.id}/again`),
    onSuccess: useOpenRun(),
  });
  const isReal = !isPreview(run.source);
  const question = {
    title: 'Run again with the same input?',
    body: 'This is a real run: it calls models and tools without asking.',
    action: 'Run again',
  };
  if (!useHasRole(isReal ? 'developer' : 'tester')) return null;
  return (
    <Button
      size="sm"
      icon={RotateCw}
      busy={again.isPending}
      onClick={async () => (!isReal || (await confirm(question))) && again.mutate()}
    >
      Run again
    </Button>
  );
}
