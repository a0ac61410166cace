import { RUN_SOURCES, RUN_STATES } from '@signalbox/contracts/runs';
import { converses, startsOf, stepName } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { flowQuery, versionQuery, versionsQuery } from '../../api/flows.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { SOURCE_WORDS, STATUS_WORDS } from '../../flow-ui/feed/words.ts';
import { useSessionState } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { DayInput } from './day-input.tsx';
import { type RunSearch, runSearchSchema } from './filters.ts';

const STATUSES = [
  ...RUN_STATES.flatMap((state) => [
    { value: state as string, label: STATUS_WORDS[state] },
    ...(state === 'completed' ? [{ value: 'completed-with-failures', label: 'Completed with failures' }] : []),
  ]),
  { value: 'went-wrong', label: 'Went wrong in any way' },
];
const SOURCES = RUN_SOURCES.map((source) => ({ value: source as string, label: SOURCE_WORDS[source] }));
const RATED = [
  { value: 'good', label: 'A good reply' },
  { value: 'bad', label: 'A bad reply' },
];
const GUARANTEES = [{ value: 'broken', label: 'Broke one' }];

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
  const choice = (key: keyof RunSearch, label: string, options: { value: string; label: string }[]): ReactNode => (
    <Field label={label} className="w-40 max-w-52 grow">
      <Select
        value={String(search[key] ?? '')}
        onChange={(text) => set(key, text)}
        options={[{ value: '', label: 'Any' }, ...options]}
      />
    </Field>
  );
  const date = (key: 'from' | 'to', label: string): ReactNode => (
    <Field label={label} className="w-34">
      <DayInput day={search[key]} onChange={(day) => set(key, day)} />
    </Field>
  );
  return (
    <search className="flex flex-wrap items-end gap-2">
      {choice('status', 'Status', STATUSES)}
      {choice('source', 'Started by', SOURCES)}
      {choice('trigger', 'Trigger', triggers)}
      {choice(
        'version',
        'Version',
        versions.map(({ number }) => ({ value: String(number), label: `Version ${number}` })),
      )}
      {(hasChats || search.rating) && choice('rating', 'Rated', RATED)}
      {(hasGuarantees || search.guarantees) && choice('guarantees', 'Guarantees', GUARANTEES)}
      {date('from', 'From')}
      {date('to', 'To')}
      <div className="flex h-8 items-center gap-2">
        {search.took && <Badge tone="accent">Took {names.of(search.took)}</Badge>}
        {search.undecided && <Badge tone="undecided">Undecided at {names.of(search.undecided)}</Badge>}
        {search.since && <Badge>Since {new Date(search.since).toLocaleString()}</Badge>}
        {isFiltered(search) && (
          <CommandButton variant="ghost" onClick={() => onSearch({})}>
            Clear filters
          </CommandButton>
        )}
      </div>
    </search>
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

export function isFiltered({ cursor: _page, ...filters }: RunSearch): boolean {
  return Object.values(filters).some((value) => value !== undefined);
}
