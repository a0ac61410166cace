import type { FlowSummary } from '@signalbox/contracts/flows';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { peopleQuery } from '../../api/people.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { type FlowSearch, NONE, SHOWN, tagsOf } from './filters.ts';

/** A list this short is taken in at a glance. */
const FEW = 6;

export function FilterBar({ flows, search }: { flows: FlowSummary[]; search: FlowSearch }): ReactNode {
  const navigate = useNavigate({ from: '/flows/' });
  const people = useQuery(peopleQuery).data?.people ?? [];
  const isFiltered = Boolean(search.show ?? search.tag ?? search.owner);
  if (flows.length <= FEW && !isFiltered) return null;

  const choice = (key: 'show' | 'tag' | 'owner', label: string, options: { value: string; label: string }[]) =>
    (options.length > 0 || search[key]) && (
      <Select
        aria-label={label}
        className="w-36"
        value={search[key] ?? ''}
        onChange={(value) => navigate({ search: { ...search, [key]: value || undefined }, replace: true })}
        options={[{ value: '', label: `Any ${label.toLowerCase()}` }, ...options]}
      />
    );
  const states = Object.entries(SHOWN).map(([value, { label }]) => ({ value, label }));
  const tags = tagsOf(flows).map((tag) => ({ value: tag, label: tag }));
  const owners = people
    .filter(({ id }) => id === search.owner || flows.some(({ ownerId }) => ownerId === id))
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <search aria-label="Flows" className="flex flex-wrap items-center gap-2">
      {choice('show', 'State', states)}
      {choice('tag', 'Tag', tags)}
      {(owners.length > 0 || search.owner) && choice('owner', 'Owner', [...owners, { value: NONE, label: 'No owner' }])}
      {isFiltered && (
        <Button variant="ghost" onClick={() => navigate({ search: { folder: search.folder }, replace: true })}>
          Clear filters
        </Button>
      )}
    </search>
  );
}
