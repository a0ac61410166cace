import { ChevronDown, ChevronUp } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { ProblemCounts } from '../../flow-ui/problems/problem-counts.tsx';
import { useSession, useSessionStore } from '../../session/context.ts';
import { type DockTab, openDock, panesStore } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { IconButton } from '../../ui/button.tsx';
import { type Command, useCommands } from '../../ui/commands/commands.ts';
import { usePalette } from '../../ui/commands/palette-state.ts';
import { PaneBoundary } from '../../ui/pane-boundary.tsx';
import { Loading } from '../../ui/states.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { GuaranteesBadge } from '../guarantees/guarantees-badge.tsx';
import { PreviewBadge } from '../preview/preview-badge.tsx';
import { TestsBadge } from '../tests/tests-badge.tsx';
import { DockGrip } from './dock-grip.tsx';

const ProblemsTab = lazy(async () => ({ default: (await import('./lazy-panels.ts')).ProblemsTab }));
const PreviewTab = lazy(async () => ({ default: (await import('../preview/preview-tab.tsx')).PreviewTab }));
const ChatTab = lazy(async () => ({ default: (await import('../chat/chat-tab.tsx')).ChatTab }));
const TestsTab = lazy(async () => ({ default: (await import('../tests/tests-tab.tsx')).TestsTab }));
const GuaranteesTab = lazy(async () => ({ default: (await import('../guarantees/guarantees-tab.tsx')).GuaranteesTab }));

const TABS: { id: DockTab; name: string; content: ReactNode; badge?: ReactNode }[] = [
  { id: 'problems', name: 'Problems', content: <ProblemsTab />, badge: <ProblemCounts /> },
  { id: 'preview', name: 'Preview', content: <PreviewTab />, badge: <PreviewBadge /> },
  { id: 'chat', name: 'Chat', content: <ChatTab /> },
  { id: 'tests', name: 'Tests', content: <TestsTab />, badge: <TestsBadge /> },
  { id: 'guarantees', name: 'Guarantees', content: <GuaranteesTab />, badge: <GuaranteesBadge /> },
];

function dockCommands(session: FlowSession): Command[] {
  return [
    // With Preview or Chat open, the same keys start the run.
    {
      id: 'dock.preview',
      group: 'Preview',
      label: 'Open Preview',
      keywords: ['rehearsal', 'debug', 'live feed'],
      shortcuts: ['$mod+Enter'],
      whileTyping: true,
      hasShortcut: () => !['preview', 'chat'].includes(panesStore(session).getState().dock ?? ''),
      run: () => openDock(session, 'preview'),
    },
    {
      id: 'dock.chat',
      group: 'Chat',
      label: 'Open Chat',
      run: () => openDock(session, 'chat'),
    },
    {
      id: 'dock.tests',
      group: 'Tests',
      label: 'Open Tests',
      keywords: ['coverage'],
      run: () => openDock(session, 'tests'),
    },
    {
      id: 'dock.guarantees',
      group: 'Guarantees',
      label: 'Open Guarantees',
      keywords: ['proof', 'invariant'],
      run: () => openDock(session, 'guarantees'),
    },
    {
      id: 'dock.fold',
      group: 'View',
      label: 'Fold the dock',
      keywords: ['close', 'hide'],
      enabled: () => panesStore(session).getState().dock !== undefined,
      run: () => openDock(session, undefined),
    },
  ];
}

/**
 * A tab stays mounted once it has been opened, so that a run goes on while another tab is looked at.
 * The palette mounts them all, as each brings its own commands.
 */
export function Dock(): ReactNode {
  const session = useSession();
  const open = useSessionStore(panesStore, (panes) => panes.dock);
  const [visited, setVisited] = useState<DockTab[]>([]);
  const [height, setHeight] = useState(() => Math.round(innerHeight * 0.36));
  const paletteShown = usePalette(({ shown }) => shown !== undefined);
  const [allMounted, setAllMounted] = useState(false);
  useCommands(useMemo(() => dockCommands(session), [session]));
  if (paletteShown && !allMounted) setAllMounted(true);
  if (open && visited.at(-1) !== open) setVisited([...visited.filter((tab) => tab !== open), open]);
  return (
    <Tabs
      value={open ?? ''}
      onValueChange={(tab) => openDock(session, tab as DockTab)}
      activationMode="manual"
      className="relative shrink-0 border-t bg-surface"
    >
      {open && <DockGrip height={height} onChange={setHeight} />}
      <div className="flex items-center justify-between pr-2 pl-1">
        <TabList aria-label="Dock" className="min-w-0 gap-1 overflow-x-auto overflow-y-hidden border-b-0">
          {TABS.map(({ id, name, badge }) => (
            <Tab key={id} value={id} className="px-2">
              {name}
              <PaneBoundary name={name}>{badge}</PaneBoundary>
            </Tab>
          ))}
        </TabList>
        <IconButton
          icon={open ? ChevronDown : ChevronUp}
          label={open ? 'Fold the dock' : 'Unfold the dock'}
          onClick={() => openDock(session, open ? undefined : (visited.at(-1) ?? 'problems'))}
        />
      </div>
      {TABS.map(({ id, name, content }) => (
        <TabPanel
          key={id}
          value={id}
          forceMount
          hidden={id !== open}
          style={{ height }}
          className="relative max-h-[70dvh] overflow-auto border-t"
        >
          {(allMounted || visited.includes(id)) && (
            <PaneBoundary name={name}>
              <Suspense fallback={<Loading />}>{content}</Suspense>
            </PaneBoundary>
          )}
        </TabPanel>
      ))}
    </Tabs>
  );
}
