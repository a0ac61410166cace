import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { flowsQuery } from '../../api/flows.ts';
import { Checklist } from '../../ui/checklist.tsx';
import { Input } from '../../ui/input.tsx';

export function FlowChoice({ chosen, onChange }: { chosen: string[]; onChange: (ids: string[]) => void }): ReactNode {
  const flows = useQuery(flowsQuery).data;
  const [words, setWords] = useState('');
  const options = (flows ?? [])
    .filter(({ name, slug }) => `${name} ${slug}`.toLowerCase().includes(words.trim().toLowerCase()))
    .map(({ id, name, slug }) => ({ id, name, hint: slug }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div className="flex shrink-0 flex-col gap-2 pl-6">
      <Input
        type="search"
        aria-label="Filter flows"
        placeholder="Filter…"
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      <div className="-m-1 max-h-44 overflow-y-auto p-1">
        <Checklist label="Flows" options={options} chosen={chosen} onChange={onChange} />
        {flows && options.length === 0 && <p className="text-muted">No flow matches.</p>}
      </div>
    </div>
  );
}
