import type { Mark } from '@signalbox/live';
import type { FlowSession, SessionState } from './session.ts';
import { sessionStore } from './session-store.ts';
import { idChange } from './step-ids.ts';

/** Where the history stood when the connection panel opened, while it is open. */
const markStore = sessionStore<{ mark?: Mark; isMovingOn?: boolean }>(() => ({}));

function selectsConnection({ selection, flow }: SessionState): boolean {
  return selection.length === 1 && hasConnection(flow, selection[0]);
}

function hasConnection({ connections = [] }: SessionState['flow'], id: string | undefined): boolean {
  return connections.some((connection) => connection.id === id);
}

/** Sets a mark whenever a connection's panel opens, until the returned function is called. */
export function markPanelOpenings(session: FlowSession): () => void {
  const store = markStore(session);
  store.setState({ mark: selectsConnection(session.state) ? session.mark() : undefined });
  return session.subscribe((now, before) => {
    if (now.selection === before.selection || idChange(now, before)) return;
    if (!selectsConnection(now)) return store.setState({ mark: undefined });
    const { mark, isMovingOn } = store.getState();
    // Undo and Redo can lead back to a connection that the panel had moved on from.
    if (mark !== undefined && (isMovingOn || (now.flow !== before.flow && now.origin === 'history'))) return;
    const isJustDrawn = now.origin === 'edit' && !hasConnection(before.flow, now.selection[0]);
    store.setState({ mark: isJustDrawn ? now.history.past.at(-1)?.mark : session.mark() });
  });
}

/** For what selects another connection from inside the panel: Cancel there still takes back all since it opened. */
export function moveOnInPanel(session: FlowSession, selectAnother: () => void): void {
  markStore(session).setState({ isMovingOn: true });
  try {
    selectAnother();
  } finally {
    markStore(session).setState({ isMovingOn: false });
  }
}

export function cancelPanelEdits(session: FlowSession): void {
  const { mark } = markStore(session).getState();
  if (mark !== undefined) session.cancelTo(mark, 'Cancel changes to a connection');
}
