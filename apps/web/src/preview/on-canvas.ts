import { useMemo } from 'react';
import { goTo } from '../editor/focus.ts';
import { useLighting } from '../editor/lighting.ts';
import { type DockTab, usePanes } from '../editor/panes.ts';
import { useEditor } from '../editor/store.ts';
import { type Names, namesOf } from '../feed/names.ts';
import { lightingOf } from '../feed/run-lighting.ts';
import type { Trace } from '../feed/trace.ts';

/** Lights the run's path on the editor's canvas while its tab is open. */
export function useLitPath(tab: DockTab, trace: Trace | undefined): void {
  const open = usePanes((panes) => panes.dock === tab);
  useLighting(useMemo(() => (open && trace ? lightingOf(trace) : undefined), [open, trace]));
}

export function useEditorNames(): Names {
  const flow = useEditor((editor) => editor.flow);
  return useMemo(() => namesOf(flow), [flow]);
}

/** Ties a feed to the editor's selection, both ways. */
export function useFeedSelection(): { marked?: string; onSelect: (id: string) => void } {
  const marked = useEditor(({ selection }) => (selection.length === 1 ? selection[0] : undefined));
  return { marked, onSelect: (at) => goTo({ at }) };
}
