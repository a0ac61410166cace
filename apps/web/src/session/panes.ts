import { create } from 'zustand';
import { useEditor } from './store.ts';

export type DockTab = 'problems' | 'preview' | 'chat' | 'tests';
/** What the right panel can show besides the selected step or connection. */
export type FlowPanel = 'settings' | 'agents';

interface Panes {
  /** Absent while the dock is folded. */
  dock?: DockTab;
  panel?: FlowPanel;
  /** The canvas has its context menu open, and nothing may move from under that. */
  menuOpen?: boolean;
}

export const usePanes = create<Panes>()(() => ({}));

export function openDock(dock: DockTab | undefined): void {
  usePanes.setState({ dock });
}

export function openPanel(panel: FlowPanel): void {
  useEditor.getState().select([]);
  usePanes.setState({ panel });
}

/** Closes the right panel, whatever it shows. */
export function closePanel(): void {
  useEditor.getState().select([]);
  usePanes.setState({ panel: undefined });
}

useEditor.subscribe(({ selection }, before) => {
  if (selection !== before.selection && selection.length > 0) usePanes.setState({ panel: undefined });
});
