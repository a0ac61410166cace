import { Outlet, useNavigate, useParams } from '@tanstack/react-router';
import { MousePointerClick, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLiveQueries } from '../../api/live-queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { cn } from '../../ui/cn.ts';
import { Empty } from '../../ui/states.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { HandoverList } from './handover-list.tsx';
import { type Shelf, useHandovers } from './queries.ts';

/** The list beside the open chat. A phone shows one or the other. */
export function HandoversPage({ show }: { show: Shelf }): ReactNode {
  const isOpen = useParams({ strict: false, select: (params) => 'handoverId' in params });
  const navigate = useNavigate();
  const isConnected = useLiveQueries('handovers', '/handovers/feed');
  const shown = useHandovers(show);
  const open = useHandovers('open').data?.pages.flatMap(({ handovers }) => handovers) ?? [];
  const due = open.filter(({ status, needsReply }) => status === 'waiting' || needsReply).length;
  return (
    <div className="flex min-h-0 flex-1">
      <title>{`${due > 0 ? `(${due}) ` : ''}Hand-overs · Signalbox`}</title>
      <Tabs
        value={show}
        onValueChange={(shelf) => navigate({ to: '.', search: { show: shelf === 'closed' ? shelf : undefined } })}
        className={cn('flex w-full min-w-0 flex-col lg:w-80 lg:shrink-0 lg:border-r', isOpen && 'max-lg:hidden')}
      >
        <header className="flex items-center justify-between gap-2 px-4 pt-4 pb-1 md:pt-7">
          <h1 className="font-semibold text-xl tracking-tight">Hand-overs</h1>
          {!isConnected && (
            <Badge role="status" tone="undecided" icon={WifiOff}>
              Reconnecting…
            </Badge>
          )}
        </header>
        <TabList aria-label="Chats to show" className="px-4">
          <Tab value="open">Open {due > 0 && <Badge tone="accent">{due}</Badge>}</Tab>
          <Tab value="closed">Closed</Tab>
        </TabList>
        <TabPanel value={show} className="flex flex-1 flex-col overflow-y-auto">
          <HandoverList show={show} query={shown} />
        </TabPanel>
      </Tabs>
      <div className={cn('flex min-w-0 flex-1 flex-col bg-surface', !isOpen && 'max-lg:hidden')}>
        <Outlet />
        {!isOpen && Boolean(shown.data?.pages[0]?.handovers.length) && (
          <Empty icon={MousePointerClick} title="Choose a chat">
            It shows what was said, and what the flow knows.
          </Empty>
        )}
      </div>
    </div>
  );
}
