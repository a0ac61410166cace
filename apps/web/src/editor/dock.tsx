import { Tabs } from 'radix-ui';
import { lazy, type ReactNode, useState } from 'react';
import { PaneBoundary } from './pane-boundary.tsx';
import { type DockTab, openDock, usePanes } from './panes.ts';

const PreviewTab = lazy(async () => ({ default: (await import('../preview/preview-tab.tsx')).PreviewTab }));
const ChatTab = lazy(async () => ({ default: (await import('../chat/chat-tab.tsx')).ChatTab }));
const TestsTab = lazy(async () => ({ default: (await import('../flow-tests/tests-tab.tsx')).TestsTab }));
const TestsBadge = lazy(async () => ({ default: (await import('../flow-tests/tests-badge.tsx')).TestsBadge }));

const TABS: { id: DockTab; name: string; content: ReactNode; badge?: ReactNode }[] = [
  { id: 'preview', name: 'Preview', content: <PreviewTab /> },
  { id: 'chat', name: 'Chat', content: <ChatTab /> },
  { id: 'tests', name: 'Tests', content: <TestsTab />, badge: <TestsBadge /> },
];

/** A tab stays mounted once it has been opened, so that a run goes on while another tab is looked at. */
export function Dock(): ReactNode {
  const open = usePanes((panes) => panes.dock);
  const [visited, setVisited] = useState<DockTab[]>([]);
  if (open && !visited.includes(open)) setVisited([...visited, open]);
  return (
    <Tabs.Root
      value={open ?? ''}
      onValueChange={(tab) => openDock(tab as DockTab)}
      className="shrink-0 border-t bg-surface"
    >
      <Tabs.List aria-label="Dock" className="flex h-9 gap-4 px-3">
        {TABS.map(({ id, name, badge }) => (
          <Tabs.Trigger key={id} value={id}>
            {name}
            <PaneBoundary name={name}>{badge}</PaneBoundary>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {TABS.map(({ id, name, content }) => (
        <Tabs.Content key={id} value={id} forceMount hidden={id !== open} className="h-70 overflow-auto border-t">
          {visited.includes(id) && <PaneBoundary name={name}>{content}</PaneBoundary>}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
