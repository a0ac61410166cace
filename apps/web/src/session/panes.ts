import type { FlowSession } from './session.ts';
import { sessionStore } from './session-store.ts';

export type DockTab = 'problems' | 'preview' | 'chat' | 'tests' | 'guarantees';
/** What the right panel can show besides the selected step or connection. */
export type FlowPanel = 'settings' | 'agents';

interface Panes {
  /** Absent while the dock is folded. */
  dock?: DockTab;
  panel?: FlowPanel;
  /** The canvas has its context menu open, and nothing may move from under that. */
  menuOpen?: boolean;
}

export const panesStore = sessionStore<Panes>(
  () => ({}),
  (store, session) =>
    session.subscribe(({ selection }, before) => {
      if (selection !== before.selection && selection.length > 0) store.setState({ panel: undefined });
    }),
);

export function openDock(session: FlowSession, dock: DockTab | undefined): void {
  panesStore(session).setState({ dock });
}

export function openPanel(session: FlowSession, panel: FlowPanel): void {
  session.select([]);
  panesStore(session).setState({ panel });
}

/** Closes the right panel, whatever it shows. */
export function closePanel(session: FlowSession): void {
  session.select([]);
  panesStore(session).setState({ panel: undefined });
}
