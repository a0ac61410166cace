import { type ReactNode, useEffect, useState } from 'react';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { markPanelOpenings } from '../../session/panel-mark.ts';
import { panesStore } from '../../session/panes.ts';
import type { SessionState } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { idChange } from '../../session/step-ids.ts';
import { runCommand } from '../../ui/commands/commands.ts';
import { PaneBoundary } from '../../ui/pane-boundary.tsx';
import { PanelAdditions } from '../../ui/panel-additions.ts';
import { Loading } from '../../ui/states.tsx';
import { usePresenceParts } from '../presence/load-presence.ts';
import { useLazyPanels, usePanelsIfLoaded } from './load-panels.ts';

const PANELS = {
  step: { name: 'Step', part: 'StepPanel' },
  connection: { name: 'Connection', part: 'ConnectionPanel' },
  guarantee: { name: 'Guarantee', part: 'GuaranteePanel' },
  settings: { name: 'Graph settings', part: 'FlowSettings' },
  agents: { name: 'Agents', part: 'AgentsPanel' },
} as const;

/** Counts what has been selected. A step whose id follows its name is still the same one, and keeps its fields. */
const visitStore = sessionStore(
  () => 0,
  (store, session) =>
    session.subscribe((now, before) => {
      if (now.selection[0] !== before.selection[0] && !idChange(now, before)) store.setState((visit) => visit + 1);
    }),
);

export function RightPanel(): ReactNode {
  const session = useSession();
  useEffect(() => markPanelOpenings(session), [session]);
  const id = useSessionState(({ selection }) => selection[0] ?? '');
  const visit = useSessionStore(visitStore);
  const selected = useSessionState(selectedKind);
  const panel = useSessionStore(panesStore, (panes) => panes.panel);
  const menuOpen = useSessionStore(panesStore, (panes) => panes.menuOpen);
  const DataDrawer = usePanelsIfLoaded()?.DataDrawer;
  const [wasShown, setWasShown] = useState(false);
  const kind = menuOpen && !wasShown ? undefined : (selected ?? panel);
  if (wasShown !== (kind !== undefined)) setWasShown(!wasShown);
  if (!kind) return null;
  return (
    <aside
      data-right-panel
      aria-label={`${PANELS[kind].name} panel`}
      tabIndex={-1}
      className="flex w-100 shrink-0 flex-col overflow-y-auto border-l bg-surface outline-none @max-2xl:absolute @max-2xl:inset-0 @max-2xl:z-20 @max-2xl:w-auto"
    >
      <PaneBoundary key={`${kind} ${visit}`} name="This panel">
        <Content kind={kind} id={id} />
      </PaneBoundary>
      <PaneBoundary key={visit} name="Data">
        {selected && selected !== 'guarantee' && DataDrawer && <DataDrawer id={id} />}
      </PaneBoundary>
    </aside>
  );
}

function Content({ kind, id }: { kind: keyof typeof PANELS; id: string }): ReactNode {
  const Part = useLazyPanels()?.[PANELS[kind].part];
  useEffect(() => {
    // The keyboard came here before there was a field to take it.
    if (Part && document.activeElement?.matches('[data-right-panel]')) runCommand('edit');
  }, [Part]);
  const additions = usePresenceParts()?.IN_PANEL ?? {};
  return <PanelAdditions value={additions}>{Part ? <Part id={id} /> : <Loading />}</PanelAdditions>;
}

function selectedKind({ selection: [id, ...others], shape, flow }: SessionState): keyof typeof PANELS | undefined {
  if (id === undefined || others.length > 0) return undefined;
  if (shape.node(id)) return 'step';
  if (flow.connections?.some((connection) => connection.id === id)) return 'connection';
  return flow.guarantees?.some((guarantee) => guarantee.id === id) ? 'guarantee' : undefined;
}
