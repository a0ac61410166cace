import type { Flow } from '@signalbox/graph';
import type { ConnectionState, LiveConnection } from '@signalbox/live';
import type { FlowSession } from '../session.ts';
import { sessionStore } from '../session-store.ts';

/** What was on screen when the server first refused edits, and when it last did. */
export interface RefusedEdits {
  message: string;
  flows: Flow[];
}

export interface SyncState extends ConnectionState {
  refused?: RefusedEdits;
  /** Absent until its code has loaded, just after the first picture. */
  connection?: LiveConnection;
  /** What this editor tells the others of itself. They find it as the `state` of one of their `peers`. */
  presence?: unknown;
}

/** How the session stands with the server, and who else is there. */
export const syncStore = sessionStore<SyncState>(() => ({
  isLoaded: false,
  status: 'connecting',
  isKept: true,
  peers: [],
}));

export function setPresence(session: FlowSession, presence: unknown): void {
  syncStore(session).setState({ presence });
  syncStore(session).getState().connection?.setPresence(presence);
}

/** Resolves once the server's draft is the one on screen. Rejects if the server is away or refuses an edit. */
export function whenSaved(session: FlowSession): Promise<void> {
  const store = syncStore(session);
  return new Promise((resolve, reject) => {
    const check = ({ status, isLoaded, connection }: SyncState): void => {
      if (status === 'offline' || status === 'ended') reject(new Error('The server can’t be reached.'));
      else if (isLoaded && connection && status !== 'connecting') resolve(connection.whenSaved());
      else return;
      stop();
    };
    const stop = store.subscribe(check);
    check(store.getState());
  });
}
