import type { RunSummary } from '@signalbox/contracts/runs';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History, Play, Timer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { RunDialog } from '../../editor/header/run-dialog.tsx';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import { useSessionState } from '../../session/context.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { CancelMatching } from './cancel-matching.tsx';
import { FilterBar } from './filter-bar.tsx';
import { filterOf, isFiltered, type RunSearch } from './filters.ts';
import { FlowSpending } from './flow-spending.tsx';
import { lastSearches } from './last-search.ts';
import { RetentionDialog } from './retention-dialog.tsx';
import { RetryMatching } from './retry-matching.tsx';
import { versionText } from './run-facts.ts';
import { REFRESH_MS, RunList } from './run-list.tsx';

interface RunsPageProps {
  search: RunSearch;
  onSearch: (search: RunSearch) => void;
}

export function RunsPage({ search, onSearch }: RunsPageProps): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const names = useEditorNames();
  const [dialog, setDialog] = useState<'run' | 'retention'>();
  const page = useQuery({
    queryKey: ['flow', flowId, 'runs', search],
    queryFn: ({ signal }) => api.get('/flows/:id/runs', { params: { id: flowId }, query: filterOf(search), signal }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  useEffect(() => void lastSearches.set(flowId, search), [flowId, search]);
  const top = useRef<HTMLDivElement>(null);
  const turnTo = (cursor: string | undefined): void => {
    onSearch({ ...search, cursor });
    top.current?.scrollIntoView({ block: 'end' });
  };
  const columns: Column<RunSummary>[] = [
    { header: 'Trigger', cell: ({ trigger }) => names.of(trigger), className: 'max-w-48 truncate text-muted' },
    { header: 'Version', cell: versionText, className: 'text-muted' },
  ];
  const actions = (
    <>
      {useHasRole('developer') && <RetryMatching flowId={flowId} search={search} />}
      {useHasRole('developer') && <CancelMatching flowId={flowId} search={search} />}
      {useHasRole('admin') && (
        <CommandButton variant="ghost" icon={Timer} onClick={() => setDialog('retention')}>
          How long runs are kept
        </CommandButton>
      )}
      {useHasRole('developer') && (
        <CommandButton icon={Play} onClick={() => setDialog('run')}>
          New run
        </CommandButton>
      )}
    </>
  );
  return (
    <Page title="Runs" actions={actions}>
      <FlowSpending />
      <div ref={top}>
        <FilterBar search={search} names={names} onSearch={onSearch} />
      </div>
      <Loaded query={page}>
        {(data) => (
          <RunList
            page={data}
            cursor={search.cursor}
            columns={columns}
            empty={<NoRuns filtered={isFiltered(search)} />}
            onTurn={turnTo}
          />
        )}
      </Loaded>
      {dialog === 'run' && <RunDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'retention' && <RetentionDialog onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

function NoRuns({ filtered }: { filtered: boolean }): ReactNode {
  if (filtered) return <Empty icon={History} title="No run matches these filters" />;
  return (
    <Empty icon={History} title="This flow has not run yet">
      Every run is listed here, previews too, with the reason for each decision.
    </Empty>
  );
}
