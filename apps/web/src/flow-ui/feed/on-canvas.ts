import { useMemo } from 'react';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { type DockTab, panesStore } from '../../session/panes.ts';
import type { Trace } from '../runs/trace.ts';
import { useLighting } from '../scene/lighting.ts';
import { type Names, namesOf } from './names.ts';
import { lightingOf } from './run-lighting.ts';

/** Lights the run's path on the editor's canvas while its tab is open. */
export function useLitPath(tab: DockTab, trace: Trace | undefined): void {
  const open = useSessionStore(panesStore, (panes) => panes.dock === tab);
  useLighting(useMemo(() => (open && trace ? lightingOf(trace) : undefined), [open, trace]));
}

export function useEditorNames(): Names {
  const flow = useSessionState((state) => state.flow);
  return useMemo(() => namesOf(flow), [flow]);
}

/** Ties a feed to the editor's selection, both ways. */
export function useFeedSelection(): { marked?: string; onSelect: (id: string) => void } {
  const session = useSession();
  const marked = useSessionState(({ selection }) => (selection.length === 1 ? selection[0] : undefined));
  return { marked, onSelect: (at) => goTo(session, { at }) };
}
