import { showValue, textOf } from '@signalbox/conditions';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { recentRequestsQuery } from '../../api/gateway.ts';
import { catalogueQuery } from '../../api/tools.ts';
import { sampleFor, sampleOf } from '../../flow-ui/runs/sample.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuItem, MenuLabel } from '../../ui/menu.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { SampleProps } from './sample-fields.tsx';

const MOST_RECENT = 50;

export function SampleSources({ sample, onChange }: SampleProps): ReactNode {
  const catalogue = useQuery(catalogueQuery);
  const recent = useQuery(recentRequestsQuery);
  return (
    <div className="grid grid-cols-2 gap-2">
      <Source label="From a tool" query={catalogue} empty="No tools are registered yet.">
        {({ tools }) =>
          tools.map((tool) => (
            <MenuItem key={tool.name} onSelect={() => onChange(sampleFor(tool, sample))}>
              {tool.server?.tool ?? tool.name} <span className="text-faint text-xs">{tool.server?.name}</span>
            </MenuItem>
          ))
        }
      </Source>
      <Source label="Recent request" query={recent} empty="No request has come in yet.">
        {(requests) =>
          requests.slice(0, MOST_RECENT).map(({ id, at, outcome, input }) => (
            <MenuItem key={id} onSelect={() => onChange(sampleOf(input))}>
              <span className="flex justify-between gap-3">
                <span className="truncate">{textOf(input.tool)}</span>
                <span className="shrink-0 text-faint text-xs">
                  {outcome} · <RelativeTime time={at} />
                </span>
              </span>
              <code className="block truncate text-2xs text-muted">{showValue(input.args)}</code>
            </MenuItem>
          ))
        }
      </Source>
    </div>
  );
}

interface SourceProps<Data> {
  label: string;
  query: UseQueryResult<Data>;
  empty: string;
  children: (data: Data) => ReactNode[];
}

function Source<Data>({ label, query, empty, children }: SourceProps<Data>): ReactNode {
  const trigger = (
    <Button size="sm" className="justify-between" onPointerDown={() => query.refetch()}>
      {label} <ChevronDown aria-hidden size={13} />
    </Button>
  );
  return (
    <Menu align="start" trigger={trigger} className="max-w-96">
      <Loaded query={query}>
        {(data) => {
          const items = children(data);
          return items.length > 0 ? items : <MenuLabel>{empty}</MenuLabel>;
        }}
      </Loaded>
    </Menu>
  );
}
