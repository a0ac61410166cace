import { converses, startsOf, stepName } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { flowQuery, versionQuery, versionsQuery } from '../../api/flows.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useSessionState } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { type RunSearch, runSearchSchema } from './filters.ts';
import { Choice, RunFilters } from './run-filters.tsx';

const RATED = [
  { value: 'good', label: 'A good reply' },
  { value: 'bad', label: 'A bad reply' },
];

interface FilterBarProps {
  search: RunSearch;
  names: Names;
  onSearch: (search: RunSearch) => void;
}

export function FilterBar({ search, names, onSearch }: FilterBarProps): ReactNode {
  const flowId = useSessionState((state) => state.flowId);
  const hasChats = useSessionState((state) => state.flow.steps.some(converses));
  const hasGuarantees = useSessionState((state) => Boolean(state.flow.guarantees?.length));
  const triggers = useTriggers(search);
  const versions = useQuery(versionsQuery(flowId)).data ?? [];
  const set = (key: keyof RunSearch, text: string): void =>
    onSearch(runSearchSchema.parse({ ...search, cursor: undefined, [key]: text || undefined }));
  const badges = (
    <>
      {search.took && <Badge tone="accent">Took {names.of(search.took)}</Badge>}
      {search.undecided && <Badge tone="undecided">Undecided at {names.of(search.undecided)}</Badge>}
    </>
  );
  return (
    <RunFilters search={search} hasGuarantees={hasGuarantees} badges={badges} onSet={set} onClear={() => onSearch({})}>
      <Choice label="Trigger" value={search.trigger} options={triggers} onChange={(text) => set('trigger', text)} />
      <Choice
        label="Version"
        value={search.version}
        options={versions.map(({ number }) => ({ value: String(number), label: `Version ${number}` }))}
        onChange={(text) => set('version', text)}
      />
      {(hasChats || search.rating) && (
        <Choice label="Rated" value={search.rating} options={RATED} onChange={(text) => set('rating', text)} />
      )}
    </RunFilters>
  );
}

/** Runs started at the triggers of a version, which the draft may no longer have. */
function useTriggers({ version, trigger }: RunSearch): { value: string; label: string }[] {
  const { flow, flowId } = useSessionState((state) => state);
  const published = useQuery(flowQuery(flowId)).data?.publishedVersion;
  const number = version ?? published;
  const ran = useQuery({ ...versionQuery(flowId, number ?? 0), enabled: Boolean(number) }).data?.document;
  const labels = new Map([...startsOf(flow), ...(ran ? startsOf(ran) : [])].map((step) => [step.id, stepName(step)]));
  if (trigger && !labels.has(trigger)) labels.set(trigger, trigger);
  return [...labels].map(([value, label]) => ({ value, label }));
}
