import { hasRole, type Person } from '@signalbox/contracts/accounts';
import type { Flow } from '@signalbox/graph';
import { ApiError, api } from '../../api/client.ts';
import { rememberedFlow, rememberFlow } from '../../api/flows.ts';
import { noticeSignOut } from '../../api/query-client.ts';
import { toast } from '../../ui/toast.ts';
import { FlowSession } from '../session.ts';
import { type DraftOwner, holdCopy, keepCopy, ownKeyOf } from './plain-copy.ts';
import { syncStore, whenSaved } from './sync-store.ts';

export interface OpenFlow {
  session: FlowSession;
  /** Fetches the shared document and its code, which the first picture does without. */
  connect(): void;
  /** Lets unsent edits reach the server first. */
  close(): Promise<void>;
}

export async function openFlow(flowId: string, person: Person): Promise<OpenFlow> {
  const owner = { personId: person.id, flowId, pageId: `${Date.now()}-${Math.random()}` };
  const session = new FlowSession({
    flow: await firstFlow(owner),
    flowId,
    readOnly: !hasRole(person.role, 'developer'),
  });
  const sync = syncStore(session);
  const ownCopy = holdCopy(ownKeyOf(owner));
  const forgetEarlyEdits = keepEarlyEdits(session, owner);
  const warn = (event: Event): void => {
    if (!sync.getState().isKept) event.preventDefault();
  };
  addEventListener('beforeunload', warn);

  let connecting: Promise<(() => void) | undefined> | undefined;
  const connect = (): void => {
    connecting ??= import('./connect.ts')
      .then(({ connectSession }) => connectSession(session, owner, forgetEarlyEdits))
      .catch(() => void sync.setState({ status: 'offline' }));
  };
  const close = async (): Promise<void> => {
    const { history } = session.state;
    if (history.past.length + history.future.length > 0) {
      connect();
      await whenSaved(session).catch(() => {
        if (sync.getState().status === 'offline')
          toast.warning('Your latest edits may be only in this browser. Open the flow again to save them.');
      });
    }
    (await connecting)?.();
    (await ownCopy)?.();
    removeEventListener('beforeunload', warn);
  };
  return { session, connect, close };
}

/** The server's draft or, while the server is down, what this browser has kept. */
async function firstFlow(owner: DraftOwner): Promise<Flow> {
  try {
    const detail = await api.get('/flows/:id', { params: { id: owner.flowId } });
    rememberFlow(detail);
    return detail.draft;
  } catch (error) {
    noticeSignOut(error);
    if (!(error instanceof ApiError && error.isTemporary)) throw error;
    const kept = await import('./connect.ts').then(({ keptFlow }) => keptFlow(owner)).catch(() => undefined);
    if (!kept) throw error;
    rememberFlow(kept.summary);
    return kept.flow;
  }
}

/** Keeps the edits made before the shared document has loaded. The returned function ends that, and forgets them. */
function keepEarlyEdits(session: FlowSession, owner: DraftOwner): () => void {
  const stored = session.state.flow;
  const stop = session.subscribe(({ flow }, before) => {
    if (flow === before.flow || session.isShared) return;
    const isKept = keepCopy(owner, { stored, current: flow, summary: rememberedFlow(owner.flowId) });
    syncStore(session).setState({ isKept });
  });
  return () => {
    stop();
    keepCopy(owner);
  };
}
