import type { Folder } from '@signalbox/contracts/folders';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { peopleQuery } from '../../api/people.ts';
import { TRIGGER_WORDS } from '../../editor/step-panel/forms/trigger-words.ts';
import { PublishedBadge } from '../../flow-ui/flows/published-badge.tsx';
import { Avatar } from '../../ui/avatar.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { type Column, rowLinkClass, Table } from '../../ui/table.tsx';
import type { ListedFlow } from './filters.ts';
import { FlowMenu } from './flow-menu.tsx';
import { FolderIcon } from './folder-links.tsx';
import { Cost, Failures, hasCost, LastRun } from './health-cells.tsx';

function Name({ flow, folder }: { flow: ListedFlow; folder?: Folder }): ReactNode {
  return (
    <div className="py-0.5">
      <Link to="/flows/$flowId" params={{ flowId: flow.id }} className={`${rowLinkClass} block truncate`}>
        {flow.name}
      </Link>
      <p className="flex items-center gap-2 overflow-hidden whitespace-nowrap text-faint text-xs">
        {folder && (
          <span className="flex items-center gap-1 text-muted">
            <FolderIcon folder={folder} />
            {folder.name}
          </span>
        )}
        {flow.tags.map((tag) => (
          <Link
            key={tag}
            from="/flows/"
            search={(search) => ({ ...search, tag })}
            className="relative text-muted hover:underline"
          >
            #{tag}
          </Link>
        ))}
        <span className="truncate">{flow.description}</span>
      </p>
    </div>
  );
}

const QUIET = 'whitespace-nowrap text-muted';
const FIGURE = `${QUIET} text-right tabular-nums max-md:hidden`;

interface FlowTableProps {
  flows: ListedFlow[];
  /** Those that a row names beside its flow. */
  folders: Folder[];
  since?: string;
}

/** A column that would be empty is left out. */
export function FlowTable({ flows, folders, since }: FlowTableProps): ReactNode {
  const people = useQuery(peopleQuery).data?.people;
  const columns: (Column<ListedFlow> & { isFor?: (flow: ListedFlow) => unknown })[] = [
    {
      header: 'Name',
      className: 'w-full min-w-40 max-w-0',
      cell: (flow) => <Name flow={flow} folder={folders.find(({ id }) => id === flow.folderId)} />,
    },
    { header: 'State', cell: (flow) => <PublishedBadge flow={flow} /> },
    {
      header: 'Started by',
      className: `${QUIET} max-xl:hidden`,
      cell: ({ triggers }) => [...new Set(triggers)].map((kind) => TRIGGER_WORDS[kind].label).join(', ') || 'Manual',
    },
    {
      header: 'Last run',
      className: `${QUIET} max-md:hidden`,
      isFor: ({ health }) => health?.lastRun,
      cell: (flow) => <LastRun flow={flow} />,
    },
    {
      header: 'Failures, 7 days',
      className: FIGURE,
      isFor: ({ health }) => health?.wentWrong,
      cell: (flow) => <Failures flow={flow} since={since} />,
    },
    {
      header: 'Cost, 7 days',
      className: FIGURE,
      isFor: hasCost,
      cell: (flow) => <Cost flow={flow} since={since} />,
    },
    {
      header: 'Changed',
      className: `${QUIET} max-lg:hidden`,
      cell: ({ updatedAt }) => <RelativeTime time={updatedAt} />,
    },
    {
      header: 'Owner',
      className: 'max-md:hidden',
      isFor: ({ ownerId }) => ownerId,
      cell({ ownerId }) {
        const name = people?.find(({ id }) => id === ownerId)?.name;
        return name && <Avatar name={name} title={name} className="relative" />;
      },
    },
    { header: 'Actions', hideHeader: true, cell: (flow) => <FlowMenu flow={flow} /> },
  ];
  const filled = columns.filter(({ isFor }) => !isFor || flows.some(isFor));
  return <Table label="Flows" rows={flows} rowKey={({ id }) => id} columns={filled} />;
}
