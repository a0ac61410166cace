import type { AuditFilter } from '@signalbox/contracts/audit';
import { OUTCOMES } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { OUTCOME_WORDS } from '../../flow-ui/feed/words.ts';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { midnight } from '../../ui/midnight.ts';
import { Select } from '../../ui/select.tsx';
import { inWords } from './words.ts';

interface AuditFiltersProps {
  filter: AuditFilter;
  onChange: (filter: AuditFilter) => void;
}

export function AuditFilters({ filter, onChange }: AuditFiltersProps): ReactNode {
  const { data } = useQuery({ queryKey: ['audit', 'actions'], queryFn: () => api.get('/audit/actions') });
  const set = (name: keyof AuditFilter, value?: string): void => onChange({ ...filter, [name]: value || undefined });
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-[2fr_1.4fr_1fr_1fr_1fr]">
      <Field label="Search">
        <Input
          type="search"
          maxLength={200}
          placeholder="A person, e-mail, agent, flow, step or tool"
          onChange={({ target }) => set('search', target.value)}
        />
      </Field>
      <Field label="Action">
        <Select
          value={filter.action ?? ''}
          options={optionsOf(data?.actions ?? [])}
          onChange={(value) => set('action', value)}
        />
      </Field>
      <Field label="Outcome">
        <Select
          value={filter.outcome ?? ''}
          options={optionsOf(OUTCOMES, (outcome) => OUTCOME_WORDS[outcome])}
          onChange={(value) => set('outcome', value)}
        />
      </Field>
      <Field label="From">
        <Input type="date" max="9999-12-30" onChange={({ target }) => set('from', midnight(target.value))} />
      </Field>
      <Field label="To">
        <Input type="date" max="9999-12-30" onChange={({ target }) => set('to', midnight(target.value, 1))} />
      </Field>
    </div>
  );
}

function optionsOf<Value extends string>(
  values: readonly Value[],
  wordFor: (value: Value) => string = inWords,
): { value: string; label: string }[] {
  return [{ value: '', label: 'Any' }, ...values.map((value) => ({ value, label: wordFor(value) }))];
}
