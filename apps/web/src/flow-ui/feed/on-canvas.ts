import { withoutItems } from '@signalbox/graph';
import { useEffect, useMemo } from 'react';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { type DockTab, panesStore } from '../../session/panes.ts';
import { logsAround } from '../runs/item-logs.ts';
import { chooseItem } from '../runs/latest-run.ts';
import { type Trace, traceOf } from '../runs/trace.ts';
import { useLighting } from '../scene/lighting.ts';
import { type ItemPick, useItemPick } from './item-pick.ts';
import { type Names, namesOf } from './names.ts';
import { lightingOf } from './run-lighting.ts';

const NO_RUN = traceOf([]);

/** Lights the run's path on the editor's canvas while its tab is open, or that of the item that is picked. */
export function useLitPath(tab: DockTab, trace: Trace | undefined): ItemPick {
  const open = useSessionStore(panesStore, (panes) => panes.dock === tab);
  const items = useItemPick(trace ?? NO_RUN, useFeedSelection().marked);
  const { log } = items;
  useLighting(useMemo(() => (open && trace ? lightingOf(trace, log) : undefined), [open, trace, log]));
  useItemForData(log);
  return items;
}

/** The panels show the values of the item that was picked last. */
function useItemForData(log: ItemPick['log']): void {
  const session = useSession();
  useEffect(() => {
    for (const { prefix, place } of logsAround(log)) {
      if (place) chooseItem(session, withoutItems(prefix.slice(0, prefix.lastIndexOf('['))), place.index);
    }
  }, [session, log]);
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
