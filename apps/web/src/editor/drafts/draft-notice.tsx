import type { Flow } from '@signalbox/graph';
import { CloudOff, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { exportFlow } from '../../flow-ui/flows/export-flow.ts';
import { useSession, useSessionStore } from '../../session/context.ts';
import { type SyncState, syncStore } from '../../session/sync/sync-store.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.ts';

function outageOf({ status, ended, isKept }: SyncState): string | undefined {
  if (ended === 'deleted')
    return 'This flow has been deleted or limited to other people, so edits are no longer saved.';
  if (status !== 'offline') return undefined;
  return isKept
    ? 'The server can’t be reached. You can go on: edits are kept in this browser, and saved when the server is back.'
    : 'The server can’t be reached, and this browser has no room for your edits. Keep this tab open, or download them.';
}

interface NoticeProps {
  icon: LucideIcon;
  message: string;
  /** What "Download my edits" gives. */
  flows?: () => Flow[];
  onDismiss?: () => void;
}

function Notice({ icon: Icon, message, flows, onDismiss }: NoticeProps): ReactNode {
  const download = (): void => {
    for (const flow of flows?.() ?? []) exportFlow(flow, 'yaml').catch(toastError);
  };
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 border-b bg-undecided-soft px-4 py-1.5">
      <Icon aria-hidden size={14} className="text-undecided" />
      <p className="min-w-48 flex-1">{message}</p>
      {flows && (
        <Button size="sm" onClick={download}>
          Download my edits
        </Button>
      )}
      {onDismiss && (
        <Button size="sm" onClick={onDismiss}>
          Dismiss
        </Button>
      )}
    </div>
  );
}

/** Says when edits aren't reaching the server, and offers a way to keep them. */
export function DraftNotice(): ReactNode {
  const session = useSession();
  const outage = useSessionStore(syncStore, outageOf);
  const refusal = useSessionStore(syncStore, (sync) => sync.refusal ?? sync.refused);
  const refused = useSessionStore(syncStore, (sync) => sync.refused);
  const isOffline = useSessionStore(syncStore, (sync) => sync.status === 'offline');
  const dismiss = (): void => {
    syncStore(session).getState().connection?.dismiss();
    syncStore(session).setState({ refused: undefined });
  };
  return (
    <>
      {outage && (
        <Notice icon={isOffline ? CloudOff : TriangleAlert} message={outage} flows={() => [session.state.flow]} />
      )}
      {refusal && (
        <Notice
          icon={TriangleAlert}
          message={`An edit was not saved. ${refusal.message}`}
          flows={refused && (() => refused.flows)}
          onDismiss={dismiss}
        />
      )}
    </>
  );
}
