import type { FlowSummary } from '@signalbox/contracts/flows';
import { useQuery } from '@tanstack/react-query';
import { Plus, Search, Workflow } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useHasRole } from '../accounts/session.ts';
import { flowsQuery } from '../api/flows.ts';
import { useCommands } from '../editor/commands.ts';
import { Button } from '../ui/button.tsx';
import { Input } from '../ui/input.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { FlowTable } from './flow-table.tsx';
import { ImportButton } from './import-button.tsx';
import { NewFlowDialog } from './new-flow-dialog.tsx';

function Matching({ flows, filter }: { flows: FlowSummary[]; filter: string }): ReactNode {
  const mayEdit = useHasRole('developer');
  const matching = flows.filter(({ name, description }) =>
    `${name} ${description}`.toLowerCase().includes(filter.toLowerCase()),
  );
  if (matching.length > 0) return <FlowTable flows={matching} />;
  if (flows.length > 0) return <Empty icon={Search} title={`No flow matches “${filter}”`} />;
  return (
    <Empty icon={Workflow} title="No flows yet">
      {mayEdit
        ? 'Choose New flow to start from an empty canvas or an example, or import a file.'
        : 'Flows appear here once a developer has made one.'}
    </Empty>
  );
}

export function FlowListPage(): ReactNode {
  const flows = useQuery(flowsQuery);
  const mayEdit = useHasRole('developer');
  const [filter, setFilter] = useState('');
  const [creating, setCreating] = useState(false);
  useCommands(
    useMemo(
      () => [
        { id: 'flows.new', group: 'Flows', label: 'New flow', enabled: () => mayEdit, run: () => setCreating(true) },
      ],
      [mayEdit],
    ),
  );
  const actions = (
    <>
      <Input
        type="search"
        aria-label="Filter flows"
        placeholder="Filter…"
        className="w-44"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      {mayEdit && <ImportButton />}
      {mayEdit && (
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New flow
        </Button>
      )}
    </>
  );
  return (
    <Page title="Flows" actions={actions}>
      <Loaded query={flows}>{(all) => <Matching flows={all} filter={filter} />}</Loaded>
      {creating && <NewFlowDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
