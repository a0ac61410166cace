import type { FlowSummary } from '@signalbox/contracts/flows';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Plus, Search, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flowsQuery } from '../../api/flows.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { FlowTable } from './flow-table.tsx';
import { ImportButton } from './import-button.tsx';
import { NewFlowDialog } from './new-flow-dialog.tsx';
import { Welcome } from './welcome.tsx';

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
  const creating = useSearch({ from: '/_app/flows/', select: (search) => search.new });
  const navigate = useNavigate({ from: '/flows/' });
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
        <Button variant="primary" icon={Plus} onClick={() => navigate({ search: { new: true }, replace: true })}>
          New flow
        </Button>
      )}
    </>
  );
  return (
    <Page title="Flows" actions={actions}>
      {flows.data && <Welcome flows={flows.data} />}
      <Loaded query={flows}>{(all) => <Matching flows={all} filter={filter} />}</Loaded>
      {creating && mayEdit && <NewFlowDialog onClose={() => navigate({ search: {}, replace: true })} />}
    </Page>
  );
}
