import type { HandoverLine } from '@signalbox/contracts/handovers';
import { Link } from '@tanstack/react-router';
import { Archive, Headset } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { HandoverStatus } from './handover-status.tsx';
import type { HandoversQuery, Shelf } from './queries.ts';

const EMPTY: Record<Shelf, ReactNode> = {
  open: (
    <Empty icon={Headset} title="No chat waits for you">
      When a Hand over step gives you a chat, it appears here at once.
    </Empty>
  ),
  closed: (
    <Empty icon={Archive} title="No chat is closed yet">
      Closed chats stay here for as long as their runs are kept.
    </Empty>
  ),
};

export function HandoverList({ show, query }: { show: Shelf; query: HandoversQuery }): ReactNode {
  const handovers = query.data?.pages.flatMap((page) => page.handovers);
  return (
    <Loaded query={{ data: handovers, error: query.error, refetch: query.refetch }}>
      {(lines) =>
        lines.length === 0 ? (
          EMPTY[show]
        ) : (
          <ul aria-label="Chats" className="flex flex-col gap-px p-2">
            {lines.map((handover) => (
              <Line key={handover.id} handover={handover} />
            ))}
            {query.hasNextPage && (
              <li className="mt-2 grid">
                <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                  Show more
                </Button>
              </li>
            )}
          </ul>
        )
      }
    </Loaded>
  );
}

function Line({ handover }: { handover: HandoverLine }): ReactNode {
  const { id, title, flowName, personName, createdAt } = handover;
  return (
    <li>
      <Link
        to="/handovers/$handoverId"
        params={{ handoverId: id }}
        search={true}
        className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2 gap-y-0.5 rounded-md px-2 py-2.5 -outline-offset-2 *:even:justify-self-end hover:bg-hover aria-[current]:bg-hover"
      >
        <span className="truncate font-medium">{title}</span>
        <HandoverStatus handover={handover} />
        <span className="truncate text-muted text-xs">{personName ? `${personName} · ${flowName}` : flowName}</span>
        <span className="text-muted text-xs">
          <RelativeTime time={createdAt} />
        </span>
      </Link>
    </li>
  );
}
