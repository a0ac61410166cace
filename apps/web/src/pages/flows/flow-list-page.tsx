import type { Folder } from '@signalbox/contracts/folders';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { FolderOpen, Plus, Search, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { foldersQuery } from '../../api/folders.ts';
import { peopleQuery } from '../../api/people.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Input } from '../../ui/input.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { FilterBar } from './filter-bar.tsx';
import { isIn, matches, NONE } from './filters.ts';
import { FlowTable } from './flow-table.tsx';
import { FolderLinks } from './folder-links.tsx';
import { FolderMenu, NewFolderButton } from './folder-menu.tsx';
import { ImportButton } from './import-button.tsx';
import { NewFlowDialog } from './new-flow-dialog.tsx';
import { Welcome } from './welcome.tsx';

function NoFlows({ folder, isFolderGone }: { folder?: Folder; isFolderGone: boolean }): ReactNode {
  const mayEdit = useHasRole('developer');
  if (isFolderGone) return <Empty icon={FolderOpen} title="There is no such folder" />;
  const advice = folder
    ? 'Choose New flow, or Move flows here in the Folder menu.'
    : 'Choose New flow to start from an empty canvas or an example, or import a file.';
  return (
    <Empty icon={folder ? FolderOpen : Workflow} title={folder ? 'This folder is empty' : 'No flows yet'}>
      {mayEdit ? advice : 'Flows appear here once a developer has made one.'}
    </Empty>
  );
}

function WhoSees({ people }: { people: string[] }): ReactNode {
  const named = useQuery(peopleQuery).data?.people.filter(({ id }) => people.includes(id)) ?? [];
  return `Limited to ${new Intl.ListFormat('en-GB').format([...named.map(({ name }) => name), 'admins'])}.`;
}

export function FlowListPage(): ReactNode {
  const flows = useQuery(flowsQuery);
  const folders = useQuery(foldersQuery).data;
  const health = useQuery({
    queryKey: ['flow-health'],
    queryFn: () => api.get('/flow-health'),
    refetchInterval: 30_000,
  });
  const mayEdit = useHasRole('developer');
  const [words, setWords] = useState('');
  const search = useSearch({ from: '/_app/flows/' });
  const navigate = useNavigate({ from: '/flows/' });
  // From the address, so that a new flow never lands outside a limited folder while the folders are loading.
  const folderId = search.folder === NONE ? undefined : search.folder;
  const folder = folders?.find(({ id }) => id === folderId);
  const healthById = new Map(health.data?.flows.map((each) => [each.flowId, each]));
  const inFolder = (flows.data ?? []).filter((flow) => isIn(search.folder, flow));
  const matching = inFolder
    .map((flow) => ({ ...flow, health: healthById.get(flow.id) }))
    .filter((flow) => matches(flow, search, words));
  const setCreating = (isOn?: true) => navigate({ search: { ...search, new: isOn }, replace: true });

  const actions = (
    <>
      <Input
        type="search"
        aria-label="Filter flows"
        placeholder="Filter…"
        className="w-44"
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      {mayEdit && (folder ? <FolderMenu folder={folder} /> : <NewFolderButton />)}
      {mayEdit && <ImportButton folderId={folderId} />}
      {mayEdit && (
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New flow
        </Button>
      )}
    </>
  );
  const list = (): ReactNode => {
    if (inFolder.length === 0)
      return <NoFlows folder={folder} isFolderGone={Boolean(folders && folderId && !folder)} />;
    if (matching.length === 0) return <Empty icon={Search} title={`No flow matches${words && ` “${words}”`}`} />;
    return <FlowTable flows={matching} folders={folder ? [] : (folders ?? [])} since={health.data?.since} />;
  };
  return (
    <Page
      title={folder?.name ?? 'Flows'}
      description={folder?.people && <WhoSees people={folder.people} />}
      actions={actions}
    >
      {!search.folder && <Welcome flows={flows.data ?? []} />}
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 empty:hidden">
        <FolderLinks folders={folders ?? []} flows={flows.data ?? []} />
        <FilterBar flows={inFolder} search={search} />
      </div>
      {flows.isSuccess && health.error && (
        <Callout tone="failed">Runs and costs could not be read. {health.error.message}</Callout>
      )}
      <Loaded query={flows}>{list}</Loaded>
      {search.new && mayEdit && <NewFlowDialog folderId={folderId} onClose={() => setCreating()} />}
    </Page>
  );
}
