import type { FlowSummary } from '@signalbox/contracts/flows';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TRIGGER_WORDS } from '../../editor/step-panel/forms/trigger-words.ts';
import { PublishedBadge } from '../../flow-ui/flows/published-badge.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { rowLinkClass, Table } from '../../ui/table.tsx';
import { FlowMenu } from './flow-menu.tsx';

function Name({ flow }: { flow: FlowSummary }): ReactNode {
  return (
    <div className="py-0.5">
      <Link to="/flows/$flowId" params={{ flowId: flow.id }} className={`${rowLinkClass} block truncate`}>
        {flow.name}
      </Link>
      <p className="truncate text-faint text-xs">{flow.description}</p>
    </div>
  );
}

const QUIET = 'whitespace-nowrap text-muted max-md:hidden';

export function FlowTable({ flows }: { flows: FlowSummary[] }): ReactNode {
  return (
    <Table
      label="Flows"
      rows={flows}
      rowKey={({ id }) => id}
      columns={[
        { header: 'Name', className: 'w-full min-w-40 max-w-0', cell: (flow) => <Name flow={flow} /> },
        { header: 'State', cell: (flow) => <PublishedBadge flow={flow} /> },
        {
          header: 'Started by',
          className: QUIET,
          cell: ({ triggers }) =>
            [...new Set(triggers)].map((kind) => TRIGGER_WORDS[kind].label).join(', ') || 'Manual',
        },
        { header: 'Steps', className: `${QUIET} text-right tabular-nums`, cell: ({ stepCount }) => stepCount },
        { header: 'Changed', className: QUIET, cell: ({ updatedAt }) => <RelativeTime time={updatedAt} /> },
        { header: 'Actions', hideHeader: true, cell: (flow) => <FlowMenu flow={flow} /> },
      ]}
    />
  );
}
