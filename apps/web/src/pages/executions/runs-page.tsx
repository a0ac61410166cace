import type { RunSummary } from '@signalbox/contracts/runs';
import { dollars } from '@signalbox/engine';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { History, Play, ShieldX, Timer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { RunDialog } from '../../editor/header/run-dialog.tsx';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useEditorNames } from '../../flow-ui/feed/on-canvas.ts';
import { StatusBadge } from '../../flow-ui/feed/status-badge.tsx';
import { useSessionState } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Page } from '../../ui/page.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { CancelMatching } from './cancel-matching.tsx';
import { FilterBar, isFiltered } from './filter-bar.tsx';
import { filterOf, type RunSearch } from './filters.ts';
import { FlowSpending } from './flow-spending.tsx';
import { lastSearches } from './last-search.ts';
import { RetentionDialog } from './retention-dialog.tsx';
import { RetryMatching } from './retry-matching.tsx';
import { shortId, startedByText, tookText, versionText } from './run-facts.ts';

const REFRESH_MS = 3000;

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
  const turnTo = (cursor: string | null): void => {
    onSearch({ ...search, cursor: cursor ?? undefined });
    top.current?.scrollIntoView({ block: 'end' });
  };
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
        {({ runs, retried, next, previous }) => (
          <>
            {runs.length > 0 ? (
              <RunTable runs={runs} retried={retried} names={names} />
            ) : (
              <NoRuns filtered={isFiltered(search)} />
            )}
            {(next || search.cursor) && (
              <nav aria-label="Pages" className="flex justify-end gap-2">
                <Button disabled={!search.cursor} onClick={() => turnTo(null)}>
                  Newest
                </Button>
                <Button disabled={!search.cursor} onClick={() => turnTo(previous)}>
                  Newer
                </Button>
                <Button disabled={!next} onClick={() => turnTo(next)}>
                  Older
                </Button>
              </nav>
            )}
          </>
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

function RunTable({ runs, retried, names }: { runs: RunSummary[]; retried: string[]; names: Names }): ReactNode {
  const link = ({ id, flowId }: RunSummary): ReactNode => (
    <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId: id }} className={rowLinkClass}>
      <span className="font-mono text-xs">{shortId(id)}</span>
    </Link>
  );
  const tokens = (run: RunSummary): string => (run.inputTokens + run.outputTokens).toLocaleString('en');
  const cost = (run: RunSummary): string => (run.cost === null ? 'unknown' : dollars(run.cost));
  return (
    <Table
      label="Runs"
      rows={runs}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Run', cell: link },
        { header: 'Status', cell: (run) => <RunStatus run={run} isRetried={retried.includes(run.id)} /> },
        { header: 'Started', cell: ({ createdAt }) => <RelativeTime time={createdAt} /> },
        { header: 'Started by', cell: startedByText, className: 'text-muted' },
        { header: 'Trigger', cell: ({ trigger }) => names.of(trigger), className: 'max-w-48 truncate text-muted' },
        { header: 'Version', cell: versionText, className: 'text-muted' },
        { header: 'Time', cell: tookText, className: 'text-right text-muted tabular-nums' },
        { header: 'Tokens', cell: tokens, className: 'text-right text-muted tabular-nums' },
        { header: 'Cost', cell: cost, className: 'text-right text-muted tabular-nums' },
      ]}
    />
  );
}

function RunStatus({ run, isRetried }: { run: RunSummary; isRetried: boolean }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5">
      <StatusBadge {...run} failed={run.failures > 0} />
      {run.brokenGuarantees.length > 0 && (
        <Badge tone="failed" icon={ShieldX}>
          Broke a guarantee
        </Badge>
      )}
      {isRetried && <span className="text-muted text-xs">retried</span>}
      {run.status === 'waiting' && run.waitingUntil && (
        <span className="text-muted text-xs">
          goes on <RelativeTime time={run.waitingUntil} />
        </span>
      )}
    </span>
  );
}
