import { RUN_SOURCES, RUN_STATES } from '@signalbox/contracts/runs';
import type { ReactNode } from 'react';
import { SOURCE_WORDS, STATUS_WORDS } from '../../flow-ui/feed/words.ts';
import { Badge } from '../../ui/badge.tsx';
import { cn } from '../../ui/cn.ts';
import { CommandButton } from '../../ui/commands/command-button.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';
import { DayInput } from './day-input.tsx';
import { type CommonSearch, isFiltered } from './filters.ts';

const STATUSES = [
  ...RUN_STATES.flatMap((state) => [
    { value: state as string, label: STATUS_WORDS[state] },
    ...(state === 'completed' ? [{ value: 'completed-with-failures', label: 'Completed with failures' }] : []),
  ]),
  { value: 'went-wrong', label: 'Went wrong in any way' },
];
const SOURCES = RUN_SOURCES.map((source) => ({ value: source as string, label: SOURCE_WORDS[source] }));
const GUARANTEES = [{ value: 'broken', label: 'Broke one' }];

const timeText = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface RunFiltersProps {
  search: CommonSearch;
  hasGuarantees: boolean;
  /** For filters that only a link sets. */
  badges?: ReactNode;
  /** A field that goes before the filters. */
  first?: ReactNode;
  onSet: (key: keyof CommonSearch, text: string) => void;
  onClear: () => void;
  children: ReactNode;
}

/** The filters that every list of runs has, round those of this one. */
export function RunFilters({
  search,
  hasGuarantees,
  badges,
  first,
  onSet,
  onClear,
  children,
}: RunFiltersProps): ReactNode {
  const choice = (key: keyof CommonSearch, label: string, options: ChoiceProps['options']): ReactNode => (
    <Choice label={label} value={search[key]} options={options} onChange={(text) => onSet(key, text)} />
  );
  const date = (key: 'from' | 'to', label: string): ReactNode => (
    <Field label={label} className="w-34">
      <DayInput day={search[key]} onChange={(day) => onSet(key, day)} />
    </Field>
  );
  return (
    <search className="flex flex-wrap items-end gap-2">
      {first}
      <Choice label="Status" wide value={search.status} options={STATUSES} onChange={(text) => onSet('status', text)} />
      {choice('source', 'Started by', SOURCES)}
      {children}
      {(hasGuarantees || search.guarantees) && choice('guarantees', 'Guarantees', GUARANTEES)}
      <div className="flex gap-2">
        {date('from', 'From')}
        {date('to', 'To')}
      </div>
      <div className="flex min-h-8 flex-wrap items-center gap-2 empty:hidden">
        {badges}
        {search.since && !search.from && <Badge>Since {timeText(search.since)}</Badge>}
        {search.until && !search.to && <Badge>Before {timeText(search.until)}</Badge>}
        {isFiltered(search) && (
          <CommandButton variant="ghost" onClick={onClear}>
            Clear filters
          </CommandButton>
        )}
      </div>
    </search>
  );
}

interface ChoiceProps {
  label: string;
  value: string | number | undefined;
  options: { value: string; label: string }[];
  /** What choosing nothing is called. */
  any?: string;
  wide?: boolean;
  onChange: (text: string) => void;
}

export function Choice({ label, value = '', options, any = 'Any', wide, onChange }: ChoiceProps): ReactNode {
  return (
    <Field label={label} className={cn('max-w-52 grow', wide ? 'w-48' : 'w-32')}>
      <Select value={String(value)} onChange={onChange} options={[{ value: '', label: any }, ...options]} />
    </Field>
  );
}
