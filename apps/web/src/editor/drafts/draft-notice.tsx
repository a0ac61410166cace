import type { StaleDetails } from '@signalbox/contracts/flows';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ApiError, api } from '../../api/client.ts';
import { exportFlow } from '../../flow-ui/flows/export-flow.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import type { DraftStatus } from '../../session/drafts/draft-sync.ts';
import { discardDraft, draftStore, reloadDraft } from '../../session/drafts/open-draft.ts';
import { useServerFault } from '../../session/drafts/server-watch.ts';
import type { FlowSession } from '../../session/session.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { toastError } from '../../ui/toast.ts';

async function loadTheirs(session: FlowSession): Promise<void> {
  const body = 'The edits made in this tab since the other change will be gone.';
  if (!(await confirm({ title: 'Discard your edits?', body, action: 'Discard', danger: true }))) return;
  await discardDraft(session);
  reloadDraft(session);
}

function KeepAsCopy(): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const keep = useMutation({
    mutationFn: () => {
      const { flow } = session.state;
      return api.post('/flows', { body: { document: { ...flow, name: `${flow.name} (my copy)` } } });
    },
    onSuccess: async ({ id }) => {
      await discardDraft(session);
      await navigate({ to: '/flows/$flowId', params: { flowId: id } });
    },
  });
  return (
    <Button size="sm" variant="primary" busy={keep.isPending} onClick={() => keep.mutate()}>
      Keep my edits as a copy
    </Button>
  );
}

function staleMessage(error: Error): string {
  const who = ((error as ApiError).details as StaleDetails | undefined)?.updatedBy ?? 'Someone';
  return `${who} changed this flow in another tab or browser, so your edits here were not saved.`;
}

/** Says when edits aren't reaching the server, and offers the ways to keep them. */
export function DraftNotice(): ReactNode {
  const session = useSession();
  const saving = useSessionStore(draftStore, (state) => state.status);
  const fault = useServerFault();
  const status: DraftStatus = fault && !('error' in saving) ? { kind: 'offline', error: fault } : saving;
  const readOnly = useSessionState((state) => state.readOnly);
  if (!('error' in status)) return null;
  const Icon = status.kind === 'offline' ? CloudOff : TriangleAlert;
  const message = {
    offline: `${status.error.message} You can go on: edits are kept in this browser, and saved when the server is back.`,
    refused: `Your latest edits were not saved. ${status.error.message}`,
    stale: staleMessage(status.error),
  }[status.kind];
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 border-b bg-undecided-soft px-4 py-1.5">
      <Icon aria-hidden size={14} className="text-undecided" />
      <p className="min-w-48 flex-1">{message}</p>
      {status.kind === 'stale' && !readOnly && <KeepAsCopy />}
      <Button size="sm" onClick={() => exportFlow(session.state.flow, 'yaml').catch(toastError)}>
        Download my edits
      </Button>
      {status.kind === 'stale' && (
        <Button size="sm" onClick={() => loadTheirs(session)}>
          Load the latest
        </Button>
      )}
    </div>
  );
}
