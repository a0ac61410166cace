import { type RunPage, type RunSummary, shortId } from '@signalbox/contracts/runs';
import { dollars } from '@signalbox/engine';
import { Link } from '@tanstack/react-router';
import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../flow-ui/feed/status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { type Column, rowLinkClass, Table } from '../../ui/table.tsx';
import { startedByText, tookText } from './run-facts.ts';

export const REFRESH_MS = 3000;

interface RunListProps {
  page: RunPage;
  cursor: string | undefined;
  /** Those that this list has and others don't. */
  columns: Column<RunSummary>[];
  empty: ReactNode;
  onTurn: (cursor: string | undefined) => void;
}

/** A page of runs, and the way to the others. */
export function RunList({ page, cursor, columns, empty, onTurn }: RunListProps): ReactNode {
  return (
    <>
      {page.runs.length > 0 ? <RunTable page={page} columns={columns} /> : empty}
      {(page.next || cursor) && (
        <nav aria-label="Pages" className="flex justify-end gap-2">
          <Button disabled={!cursor} onClick={() => onTurn(undefined)}>
            Newest
          </Button>
          <Button disabled={!cursor} onClick={() => onTurn(page.previous ?? undefined)}>
            Newer
          </Button>
          <Button disabled={!page.next} onClick={() => onTurn(page.next ?? undefined)}>
            Older
          </Button>
        </nav>
      )}
    </>
  );
}

function RunTable({ page: { runs, retried }, columns }: Pick<RunListProps, 'page' | 'columns'>): ReactNode {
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
        ...columns,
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
