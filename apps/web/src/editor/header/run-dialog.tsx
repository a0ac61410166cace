import type { StartRun } from '@signalbox/contracts/runs';
import type { Flow } from '@signalbox/graph';
import { converses, isTrigger } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { flowQuery, versionQuery } from '../../api/flows.ts';
import { useOpenRun } from '../../flow-ui/runs/open-run.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { openDock } from '../../session/panes.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/states.tsx';
import { NoModelNote } from '../preview/no-model-note.tsx';
import { useRunInput } from '../preview/run-input.tsx';

/** Starts a real run of the published version or, with none published, of the latest. */
export function RunDialog({ onClose }: { onClose: () => void }): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const summary = useQuery(flowQuery(flowId)).data;
  const number = summary?.publishedVersion ?? summary?.latestVersion ?? undefined;
  const version = useQuery({ ...versionQuery(flowId, number ?? 0), enabled: number !== undefined });
  if (version.data) return <RunVersion flow={version.data.document} version={version.data.number} onClose={onClose} />;
  return (
    <Dialog title="Run" onClose={onClose} footer={<PreviewInstead onClose={onClose} />}>
      {summary && number === undefined ? (
        <p className="text-muted">Only a saved version can run. Save first, or preview the draft.</p>
      ) : (
        <Loaded query={version}>{() => null}</Loaded>
      )}
    </Dialog>
  );
}

/** Run is the first button that a newcomer tries, and a preview is usually what they were after. */
function PreviewInstead({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const flowId = useSessionState((state) => state.flowId);
  const navigate = useNavigate();
  const open = async (): Promise<void> => {
    onClose();
    await navigate({ to: '/flows/$flowId', params: { flowId } });
    openDock(session, converses(session.state.flow.steps.find((step) => !isTrigger(step))) ? 'chat' : 'preview');
  };
  return <Button onClick={open}>Preview the draft</Button>;
}

interface RunVersionProps {
  flow: Flow;
  version: number;
  onClose: () => void;
}

function RunVersion({ flow, version, onClose }: RunVersionProps): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const input = useRunInput(flow);
  const openRun = useOpenRun();
  const start = useMutation({
    meta: { inline: true },
    mutationFn: (request: StartRun) => api.post('/flows/:id/runs', { params: { id: flowId }, body: request }),
    onSuccess: (run) => openRun(run).then(onClose),
  });
  return (
    <FormDialog
      title={`Run version ${version}`}
      description="This is a real run: it calls models and tools without asking."
      onClose={onClose}
      onSubmit={() => {
        const given = input.read();
        if (given) start.mutate({ ...given, version });
      }}
      action="Run"
      busy={start.isPending}
      error={start.error?.message}
      footer={<PreviewInstead onClose={onClose} />}
    >
      {input.form}
      <NoModelNote />
    </FormDialog>
  );
}
