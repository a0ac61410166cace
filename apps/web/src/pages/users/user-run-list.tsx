import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { StatusBadge } from '../../flow-ui/feed/status-badge.tsx';
import { FileLink } from '../../flow-ui/values/file-link.tsx';
import { Button } from '../../ui/button.tsx';
import { NoneYet } from '../../ui/none-yet.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { USER_DATA } from './refresh.ts';

export function UserRunList({ id }: { id: string }): ReactNode {
  const list = useInfiniteQuery({
    queryKey: [USER_DATA, 'runs', id],
    queryFn: ({ pageParam: cursor }) => api.get('/users/runs', { query: { id, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ runs }) => runs),
  });
  return (
    <Section
      title="Chats and runs"
      description="Open one for what was said, and for its reviews, ratings and hand-overs."
    >
      <Loaded query={list}>
        {(runs) =>
          runs.length === 0 ? (
            <NoneYet>None is stored.</NoneYet>
          ) : (
            <Table
              label="Chats and runs"
              rows={runs}
              rowKey={(run) => run.id}
              columns={[
                {
                  header: 'Flow',
                  cell: ({ id: runId, flowId, flowName }) => (
                    <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId }} className={rowLinkClass}>
                      {flowName}
                    </Link>
                  ),
                },
                {
                  header: 'Kind',
                  className: 'text-muted',
                  cell: ({ version, chat }) => (version === null ? 'Preview' : chat ? 'Chat' : 'Run'),
                },
                {
                  header: 'Status',
                  cell: ({ status, failures, outcome }) => (
                    <StatusBadge status={status} failed={failures > 0} outcome={outcome} />
                  ),
                },
                {
                  header: 'Files',
                  cell: ({ files }) => (
                    <div className="flex flex-wrap gap-x-3">
                      {files.map((file) => (
                        <FileLink key={file.id} file={file} className="relative" />
                      ))}
                    </div>
                  ),
                },
                { header: 'Started', className: 'text-muted', cell: (run) => <RelativeTime time={run.createdAt} /> },
              ]}
            />
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <Button className="self-center" busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
          Show older
        </Button>
      )}
    </Section>
  );
}
