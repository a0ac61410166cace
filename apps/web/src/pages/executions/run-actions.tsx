import { isPreview, type RunSummary } from '@signalbox/contracts/runs';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { useOpenRun } from '../../flow-ui/runs/open-run.ts';
import { show } from '../../flow-ui/runs/shown-runs.ts';
import { useSession } from '../../session/context.ts';
import { openDock } from '../../session/panes.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { confirm } from '../../ui/confirm.tsx';

/** There the draft's conditions meet this run's values, and the draft can be run from any of its steps. */
export function OpenInEditor({ run: { id, flowId } }: { run: RunSummary }): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const open = (): void => {
    show(session, { preview: id, playback: undefined });
    openDock(session, 'preview');
    void navigate({ to: '/flows/$flowId', params: { flowId } });
  };
  return (
    <CommandButton variant="ghost" size="sm" onClick={open}>
      Debug the draft
    </CommandButton>
  );
}

export function RunAgain({ run }: { run: RunSummary }): ReactNode {
  const again = useMutation({
    mutationFn: () => api.post('/runs/:runId/again', { params: { runId: run.id } }),
    onSuccess: useOpenRun(),
  });
  const isReal = !isPreview(run.source);
  // A request is run again as a preview, which asks before it calls a tool.
  const asksFirst = isReal && run.source !== 'request';
  const question = {
    title: 'Run again with the same input?',
    body: 'This is a real run: it calls every model and tool again, without asking, also those that succeeded.',
    action: 'Run again',
  };
  if (!useHasRole(isReal ? 'developer' : 'tester')) return null;
  return (
    <CommandButton
      size="sm"
      icon={RotateCw}
      busy={again.isPending}
      onClick={async () => (!asksFirst || (await confirm(question))) && again.mutate()}
    >
      Run again
    </CommandButton>
  );
}
