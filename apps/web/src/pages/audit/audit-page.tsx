import type { AuditFilter } from '@signalbox/contracts/audit';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Download, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { AuditFilters } from './audit-filters.tsx';
import { AuditTable } from './audit-table.tsx';

export function AuditPage(): ReactNode {
  const [filter, setFilter] = useState<AuditFilter>({});
  const log = useInfiniteQuery({
    queryKey: ['audit', filter],
    queryFn: ({ pageParam: cursor, signal }) => api.get('/audit', { query: { ...filter, cursor }, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
    placeholderData: keepPreviousData,
  });
  return (
    <Page
      title="Audit"
      description="Every policy decision, and every change to flows, policies, people and keys."
      actions={
        <CommandButton icon={Download} onClick={() => location.assign(api.url('/audit/export', { query: filter }))}>
          Export CSV
        </CommandButton>
      }
    >
      <AuditFilters filter={filter} onChange={setFilter} />
      <Loaded query={log}>
        {(entries) =>
          entries.length > 0 ? (
            <AuditTable entries={entries} />
          ) : (
            <Empty icon={ScrollText} title="No entry matches these filters" />
          )
        }
      </Loaded>
      {log.hasNextPage && (
        <Button className="self-center" busy={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
          Show older
        </Button>
      )}
    </Page>
  );
}
