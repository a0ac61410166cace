import { LONGEST_SEARCH, SEARCHED_VALUES } from '@signalbox/contracts/overview';
import type { RunSummary } from '@signalbox/contracts/runs';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { api } from '../../api/client.ts';
import { flowsQuery } from '../../api/flows.ts';
import { Field } from '../../ui/field.tsx';
import { Page } from '../../ui/page.tsx';
import { SettledInput } from '../../ui/settled-input.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import type { Column } from '../../ui/table.tsx';
import { type AllRunsSearch, allRunsSearchSchema, filterOf, isFiltered } from './filters.ts';
import { Choice, RunFilters } from './run-filters.tsx';
import { REFRESH_MS, RunList } from './run-list.tsx';

const PREVIEWS = [{ value: 'without', label: 'Left out' }];

interface AllRunsPageProps {
  search: AllRunsSearch;
  onSearch: (search: AllRunsSearch) => void;
}

export function AllRunsPage({ search, onSearch }: AllRunsPageProps): ReactNode {
  const page = useQuery({
    queryKey: ['all-runs', search],
    queryFn: ({ signal }) => api.get('/runs', { query: filterOf(search), signal }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const flows = (useQuery(flowsQuery).data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  flows.sort((a, b) => a.label.localeCompare(b.label));
  const top = useRef<HTMLDivElement>(null);
  const set = (key: keyof AllRunsSearch, text: string): void =>
    onSearch(allRunsSearchSchema.parse({ ...search, cursor: undefined, [key]: text || undefined }));
  const turnTo = (cursor: string | undefined): void => {
    onSearch({ ...search, cursor });
    top.current?.scrollIntoView({ block: 'end' });
  };
  const flowColumn: Column<RunSummary> = {
    header: 'Flow',
    cell: ({ flowId }) => page.data?.flowNames[flowId],
    className: 'max-w-56 truncate',
  };
  const searchField = (
    <Field label="Search" className="w-92 max-w-full grow">
      <SettledInput
        type="search"
        placeholder="A run’s id or a value in its input, then Enter"
        maxLength={LONGEST_SEARCH}
        value={search.search ?? ''}
        onSettle={(text) => set('search', text)}
      />
    </Field>
  );
  return (
    <Page title="All runs">
      <div ref={top}>
        <RunFilters search={search} hasGuarantees first={searchField} onSet={set} onClear={() => onSearch({})}>
          <Choice label="Flow" wide value={search.flowId} options={flows} onChange={(text) => set('flowId', text)} />
          <Choice
            label="Previews"
            any="Included"
            value={search.previews}
            options={PREVIEWS}
            onChange={(text) => set('previews', text)}
          />
        </RunFilters>
      </div>
      <p role="status" className="text-muted empty:sr-only">
        {page.data?.isIndexing && 'Runs from before the upgrade are still being indexed, so this search may miss some.'}
      </p>
      <Loaded query={page}>
        {(data) => (
          <RunList
            page={data}
            cursor={search.cursor}
            columns={[flowColumn]}
            empty={<NoRuns search={search} />}
            onTurn={turnTo}
          />
        )}
      </Loaded>
    </Page>
  );
}

function NoRuns({ search }: { search: AllRunsSearch }): ReactNode {
  if (!isFiltered(search)) {
    return (
      <Empty icon={History} title="No flow has run yet">
        The runs of all flows are listed here, previews too.
      </Empty>
    );
  }
  return (
    <Empty icon={History} title="No run matches these filters">
      {search.search &&
        `A search needs a whole value, such as an order number. If it has a # in front, try without. A search knows up to ${SEARCHED_VALUES} values of each input.`}
    </Empty>
  );
}
