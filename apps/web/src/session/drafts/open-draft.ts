import { hasRole, type Person } from '@signalbox/contracts/accounts';
import { ApiError } from '../../api/client.ts';
import { flowQuery, rememberFlow } from '../../api/flows.ts';
import { noticeSignOut, queryClient } from '../../api/query-client.ts';
import { toast } from '../../ui/toast.ts';
import { FlowSession } from '../session.ts';
import { sessionStore } from '../session-store.ts';
import { Backup } from './backup.ts';
import { draftServer } from './draft-server.ts';
import { type DraftCopy, type DraftServer, type DraftStatus, DraftSync } from './draft-sync.ts';

export interface OpenDraft {
  session: FlowSession;
  reload(): void;
  sync: DraftSync;
  backup: Backup;
  close(options?: { discard?: boolean }): Promise<void>;
}

interface DraftState {
  open?: OpenDraft;
  status: DraftStatus;
}

export const draftStore = sessionStore<DraftState>(() => ({ status: { kind: 'stored' } }));

/** Edits that were left in this browser come first, and are enough while the server is down. */
async function firstCopy(server: DraftServer, backup: Backup): Promise<DraftCopy> {
  try {
    const { draft, revision } = await server.read();
    return (await backup.recover()) ?? { current: draft, stored: draft, revision };
  } catch (error) {
    noticeSignOut(error);
    const kept = error instanceof ApiError && error.isTemporary ? await backup.recover() : undefined;
    if (!kept?.summary) throw error;
    rememberFlow(kept.summary);
    return kept;
  }
}

/** Loads a flow into the editor, with any edits that were left in this browser, and stores each edit from then on. */
export async function openDraft(flowId: string, person: Person, reload: () => void): Promise<OpenDraft> {
  const readOnly = !hasRole(person.role, 'developer');
  const server = draftServer(flowId, readOnly);
  const backup = new Backup(person.id, flowId);
  const copy = await firstCopy(server, backup);
  const session = new FlowSession({ flow: copy.current, flowId, readOnly });
  const sync = new DraftSync(copy, server, (status, latest) => {
    const summary = queryClient.getQueryData(flowQuery(flowId).queryKey);
    void backup.keep(status.kind === 'stored' ? undefined : { ...latest, summary });
    if ('error' in status) noticeSignOut(status.error);
    draftStore(session).setState({ status });
  });
  void sync.flush();

  const unsubscribe = session.subscribe(({ flow }, before) => flow !== before.flow && sync.edit(flow));
  const warn = (event: Event): void => {
    if (!backup.isCurrent) event.preventDefault();
  };
  const leave = (): void => backup.keepAtOnce();
  addEventListener('beforeunload', warn);
  addEventListener('pagehide', leave);
  let isClosed = false;
  const open: OpenDraft = {
    session,
    reload,
    sync,
    backup,
    async close({ discard } = {}) {
      if (isClosed) return;
      isClosed = true;
      unsubscribe();
      const stored = await sync.close();
      if (discard) await backup.keep(undefined);
      else if (!stored) toast.warning('Your latest edits are only in this browser. Open the flow again to save them.');
      removeEventListener('beforeunload', warn);
      removeEventListener('pagehide', leave);
    },
  };
  draftStore(session).setState({ open });
  return open;
}

/** Closes the draft and drops whatever the server won't take. */
export async function discardDraft(session: FlowSession): Promise<void> {
  await draftStore(session).getState().open?.close({ discard: true });
}

export function reloadDraft(session: FlowSession): void {
  draftStore(session).getState().open?.reload();
}
