import type { CatalogueTool } from '@signalbox/contracts/tools';
import { flowToolOf } from '@signalbox/graph';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { reloadTools } from '../../api/tools.ts';
import { usedByColumn } from '../../flow-ui/flows/used-by.tsx';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';
import { Table } from '../../ui/table.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { StateBadge } from './state-badge.tsx';
import { TestDialog } from './test-dialog.tsx';

const MOST_SHOWN = 12;

const USED_BY = usedByColumn<CatalogueTool>(({ name }) => {
  const flow = flowToolOf(name);
  return flow ? { kind: 'flow', name: flow.slug } : { kind: 'tool', name };
});

export function ToolTable({ tools, isAdmin }: { tools: CatalogueTool[]; isAdmin: boolean }): ReactNode {
  const [filter, setFilter] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const [tested, setTested] = useState<CatalogueTool>();
  const found = tools.filter(({ name, title, description }) =>
    `${name} ${title} ${description}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const rows = showsAll ? found : found.slice(0, MOST_SHOWN);
  return (
    <div className="flex flex-col gap-3">
      {(tools.length > MOST_SHOWN || filter) && (
        <Input
          type="search"
          aria-label="Find a tool"
          placeholder="Find a tool"
          className="max-w-64"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      <Table
        label="Tools"
        rows={rows}
        rowKey={({ name }) => name}
        columns={[
          { header: 'Tool', className: 'w-1/4 wrap-anywhere font-mono text-xs', cell: ({ name }) => name },
          {
            header: 'What it does',
            cell: ({ title, description }) => (
              <span className="wrap-anywhere line-clamp-2 text-muted">{description || title}</span>
            ),
          },
          // Others are not told of a tool that only hidden flows use, so to them it would look unused.
          ...(isAdmin ? [USED_BY] : []),
          { header: 'State', className: 'w-0', cell: ({ state }) => <StateBadge state={state} /> },
          {
            header: 'After a crash',
            className: 'w-0 whitespace-nowrap',
            cell: (tool) => <SafeToRepeat tool={tool} isAdmin={isAdmin} />,
          },
          {
            header: 'Actions',
            hideHeader: true,
            className: 'w-0',
            cell: (tool) =>
              isAdmin && (
                <Button size="sm" aria-label={`Test ${tool.name}`} onClick={() => setTested(tool)}>
                  Test
                </Button>
              ),
          },
        ]}
      />
      {found.length === 0 && <p className="text-muted">No tool matches “{filter}”.</p>}
      {rows.length < found.length && (
        <Button variant="ghost" size="sm" className="self-start" onClick={() => setShowsAll(true)}>
          Show all {found.length}
        </Button>
      )}
      {tested && <TestDialog tool={tested} onClose={() => setTested(undefined)} />}
    </div>
  );
}

function SafeToRepeat({ tool, isAdmin }: { tool: CatalogueTool; isAdmin: boolean }): ReactNode {
  const mark = useMutation({
    mutationFn: (safeToRepeat: boolean) =>
      api.put('/tools/safe-to-repeat', { body: { tool: tool.name, safeToRepeat } }),
    onSuccess: reloadTools,
  });
  if (!tool.server)
    return <span className="text-muted">{tool.safeToRepeat ? 'Set on each step' : 'Never repeated'}</span>;
  const checked = mark.isPending ? mark.variables : tool.safeToRepeat;
  return <Checkbox label="Safe to repeat" disabled={!isAdmin} checked={checked} onChange={mark.mutate} />;
}
