import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { exportFlow } from '../../flow-ui/flows/export-flow.ts';
import { useSession, useSessionStore } from '../../session/context.ts';
import { type SyncState, syncStore } from '../../session/sync/sync-store.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.ts';

function messageOf({ status, refusal, ended, isKept }: SyncState): string | undefined {
  if (ended === 'deleted') return 'This flow has been deleted, so edits are no longer saved.';
  if (refusal) return `An edit was not saved. ${refusal.message}`;
  if (status !== 'offline') return undefined;
  return isKept
    ? 'The server can’t be reached. You can go on: edits are kept in this browser, and saved when the server is back.'
    : 'The server can’t be reached, and this browser has no room for your edits. Keep this tab open, or download them.';
}

/** Says when edits aren't reaching the server, and offers a way to keep them. */
export function DraftNotice(): ReactNode {
  const session = useSession();
  const message = useSessionStore(syncStore, messageOf);
  const refusal = useSessionStore(syncStore, (sync) => sync.refusal);
  const isOffline = useSessionStore(syncStore, (sync) => sync.status === 'offline');
  if (!message) return null;
  const Icon = isOffline ? CloudOff : TriangleAlert;
  const download = (): Promise<void> => exportFlow(refusal?.flow ?? session.state.flow, 'yaml').catch(toastError);
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 border-b bg-undecided-soft px-4 py-1.5">
      <Icon aria-hidden size={14} className="text-undecided" />
      <p className="min-w-48 flex-1">{message}</p>
      {(!refusal || refusal.flow) && (
        <Button size="sm" onClick={download}>
          Download my edits
        </Button>
      )}
      {refusal && (
        <Button size="sm" onClick={() => syncStore(session).getState().connection?.dismiss()}>
          Dismiss
        </Button>
      )}
    </div>
  );
}
