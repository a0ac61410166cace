import type { FlowSummary } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';
import { LiveConnection, LiveFlow, type Notice } from '@signalbox/live';
import { rememberedFlow } from '../../api/flows.ts';
import { queryClient, recheckSession } from '../../api/query-client.ts';
import { socketUrlOf } from '../../api/socket.ts';
import { toast } from '../../ui/toast.ts';
import type { FlowSession } from '../session.ts';
import { type LeftCopy, takeLeftCopies } from './left-copies.ts';
import type { DraftOwner } from './plain-copy.ts';
import { keepRefusedEdits } from './refused-edits.ts';
import { syncStore } from './sync-store.ts';

const RECOVERED = 'Edits that were left unsent in this browser are back in the draft';

const storageKeyOf = ({ personId, flowId }: DraftOwner): string => `signalbox.unsent.${personId}.${flowId}`;
const summaryKeyOf = (owner: DraftOwner): string => `${storageKeyOf(owner)}.summary`;

function openConnection(live: LiveFlow, owner: DraftOwner): LiveConnection {
  const openSocket = (): WebSocket => new WebSocket(socketUrlOf(`/flows/${owner.flowId}/live`));
  return new LiveConnection(live, { openSocket, storage: localStorage, storageKey: storageKeyOf(owner) });
}

/** What this browser can show of a flow while the server is down. */
export async function keptFlow(owner: DraftOwner): Promise<{ flow: Flow; summary: FlowSummary } | undefined> {
  const summary = localStorage.getItem(summaryKeyOf(owner));
  if (summary) {
    const live = new LiveFlow();
    const connection = openConnection(live, owner);
    await new Promise((settled) => connection.subscribe(() => connection.state.status !== 'connecting' && settled(0)));
    connection.close();
    if (connection.state.isLoaded) return { flow: live.flow, summary: JSON.parse(summary) };
  }
  const copies = await takeLeftCopies(owner);
  for (const copy of copies) copy.release();
  // Its edits are put on top of this when the session connects.
  const copy = copies.findLast(({ summary }) => summary);
  return copy?.summary && { flow: copy.stored, summary: copy.summary };
}

/** Puts the shared document behind the session, and calls `onShared` once its edits are safe there. Gives a way to disconnect. */
export async function connectSession(
  session: FlowSession,
  owner: DraftOwner,
  onShared: () => void,
): Promise<() => void> {
  const { personId, flowId } = owner;
  const waiting = await takeLeftCopies(owner);
  const recovered: LeftCopy[] = [];
  const live = new LiveFlow();
  const connection = openConnection(live, owner);
  const sync = syncStore(session);
  sync.setState({ connection });
  connection.setPresence(sync.getState().presence);

  const recover = (): void => {
    for (const copy of waiting.splice(0)) {
      recovered.push(copy);
      if (session.recover([copy.stored, copy.sending ?? copy.stored, copy.current])) toast(RECOVERED, { id: flowId });
    }
  };
  let isTakingOver = false;
  let hasEarlyCopy = true;
  const takeOver = (): void => {
    isTakingOver = true;
    session.share(live);
    recover();
    // The connection counts those edits a moment later, and until then would call them saved.
    queueMicrotask(() => {
      isTakingOver = false;
      follow();
    });
  };
  const follow = (): void => {
    const { isKept, ...state } = connection.state;
    if (state.isLoaded && !session.isShared && !isTakingOver) takeOver();
    if (isTakingOver) return;
    // With no shared document to be had, they are shown without it, so that nobody makes them again.
    if (state.status === 'offline') recover();
    sync.setState({ refusal: undefined, ended: undefined, ...state, ...(session.isShared && { isKept }) });
    if (!sync.getState().isKept) return;
    for (const copy of recovered.splice(0)) void copy.forget();
    if (session.isShared && hasEarlyCopy) {
      hasEarlyCopy = false;
      onShared();
    }
  };
  const retry = (): void => connection.retry();
  const reconnect = (): void => connection.reconnect();
  addEventListener('online', retry);
  addEventListener('offline', reconnect);
  const stops = [
    connection.subscribe(follow),
    keepRefusedEdits(sync, `${storageKeyOf(owner)}.refused`),
    connection.onNotice((notice) =>
      notice.type === 'role' ? recheckSession() : announceVersion(session, personId, notice),
    ),
    sync.subscribe(({ status, ended }, before) => {
      if (status !== before.status) keepSummary(owner, status === 'offline');
      if (ended === 'signed-out' && !before.ended) recheckSession();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    removeEventListener('online', retry);
    removeEventListener('offline', reconnect);
    for (const copy of [...waiting, ...recovered]) copy.release();
    toast.dismiss(flowId);
    connection.close();
  };
}

function announceVersion(session: FlowSession, personId: string, notice: Extract<Notice, { type: 'saved' }>): void {
  const { flowId, flow } = session.state;
  session.settleIds(flow);
  void queryClient.invalidateQueries({ queryKey: ['flow', flowId] });
  if (notice.by.id !== personId) toast(`${notice.by.name} saved version ${notice.version}`, { id: flowId });
}

/** The connection keeps the document while it is offline. Opening it then also takes this. */
function keepSummary(owner: DraftOwner, isWanted: boolean): void {
  const summary = isWanted && rememberedFlow(owner.flowId);
  try {
    if (summary) localStorage.setItem(summaryKeyOf(owner), JSON.stringify(summary));
    else localStorage.removeItem(summaryKeyOf(owner));
  } catch {
    // With no room for it, the flow opens once the server is back. No edit depends on it.
  }
}
