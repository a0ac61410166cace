import type { FlowSummary } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';
import { LiveConnection, LiveFlow, type Notice } from '@signalbox/live';
import { rememberedFlow } from '../../api/flows.ts';
import { queryClient, recheckSession } from '../../api/query-client.ts';
import { socketUrlOf } from '../../api/socket.ts';
import { toast } from '../../ui/toast.ts';
import { isSameFlow, mergeFlows } from '../merge-flows.ts';
import type { FlowSession } from '../session.ts';
import { type LeftCopy, leftCopies } from './left-copies.ts';
import type { DraftOwner } from './plain-copy.ts';
import { syncStore } from './sync-store.ts';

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
  const copy = (await leftCopies(owner)).findLast(({ summary }) => summary);
  return copy?.summary && { flow: copy.current, summary: copy.summary };
}

/** Puts the shared document behind the session, and calls `onShared` once it has its edits. Gives a way to disconnect. */
export async function connectSession(
  session: FlowSession,
  owner: DraftOwner,
  onShared: () => void,
): Promise<() => void> {
  const { personId, flowId } = owner;
  const copies = await leftCopies(owner);
  const live = new LiveFlow();
  const connection = openConnection(live, owner);
  const sync = syncStore(session);
  sync.setState({ connection });
  connection.setPresence(sync.getState().presence);

  let isTakingOver = false;
  const takeOver = (): void => {
    isTakingOver = true;
    recover(live, copies);
    session.share(live);
    // The connection counts those edits a moment later, and until then would call them saved.
    queueMicrotask(() => {
      isTakingOver = false;
      if (connection.state.isKept) {
        onShared();
        for (const copy of copies) void copy.forget();
      }
      follow();
    });
  };
  const follow = (): void => {
    const { isKept, ...state } = connection.state;
    if (state.isLoaded && !session.isShared && !isTakingOver) takeOver();
    if (isTakingOver) return;
    sync.setState({ refusal: undefined, ended: undefined, ...state, ...(session.isShared && { isKept }) });
  };
  const retry = (): void => connection.retry();
  const reconnect = (): void => connection.reconnect();
  addEventListener('online', retry);
  addEventListener('offline', reconnect);
  const stops = [
    connection.subscribe(follow),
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
    toast.dismiss(flowId);
    connection.close();
  };
}

/** Each copy is one undo step, so that what it wrote over can be had back. */
function recover(live: LiveFlow, copies: LeftCopy[]): void {
  for (const { stored, sending, current } of copies) {
    const wasSent = sending && isSameFlow(sending, live.flow);
    const flow = mergeFlows(wasSent ? sending : stored, current, live.flow);
    live.apply('Recover unsent edits', [{ type: 'replaceFlow', flow }]);
  }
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
