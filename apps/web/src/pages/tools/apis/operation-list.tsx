import type { ApiOutline } from '@signalbox/contracts/apis';
import { type ReactNode, useState } from 'react';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Input } from '../../../ui/input.tsx';
import { Checkbox } from '../../../ui/toggles.tsx';

interface OperationListProps {
  operations: ApiOutline['operations'];
  chosen: ReadonlySet<string>;
  onChange: (chosen: Set<string>) => void;
}

const MOST_SHOWN = 60;

export function OperationList({ operations: given, chosen, onChange }: OperationListProps): ReactNode {
  // Those that are tools already come first, and stay put while boxes are ticked.
  const [operations] = useState(() =>
    given.toSorted((a, b) => Number(chosen.has(b.name)) - Number(chosen.has(a.name))),
  );
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const found = operations.filter(({ name, title, method, path, tags }) => {
    const text = [name, title, method, path, ...tags].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const usable = found.filter(({ problem }) => !problem).map(({ name }) => name);
  const hasAll = usable.every((name) => chosen.has(name));
  const set = (names: string[], on: boolean): void =>
    onChange(new Set(on ? [...chosen, ...names] : [...chosen].filter((name) => !names.includes(name))));
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium text-xs">Operations</legend>
      <div className="flex gap-2">
        <Input
          type="search"
          aria-label="Find an operation"
          placeholder="Find by name, path or tag"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <Button disabled={usable.length === 0} onClick={() => set(usable, !hasAll)}>
          {hasAll && usable.length > 0 ? 'Clear' : 'Choose'} all {usable.length}
        </Button>
      </div>
      <ul className="flex h-64 flex-col gap-2 overflow-y-auto rounded-lg border p-3">
        {found.slice(0, MOST_SHOWN).map(({ name, title, method, path, server, deprecated, problem }) => (
          <li key={name} className="wrap-anywhere">
            <Checkbox
              label={
                <>
                  {title} {deprecated && <Badge>Deprecated</Badge>}
                </>
              }
              hint={problem ?? <span className="font-mono">{`${method} ${server ?? ''}${path} · ${name}`}</span>}
              disabled={problem !== undefined}
              checked={chosen.has(name)}
              onChange={(on) => set([name], on)}
            />
          </li>
        ))}
        {found.length > MOST_SHOWN && (
          <li className="text-muted">Search to see the other {found.length - MOST_SHOWN}.</li>
        )}
        {found.length === 0 && <li className="text-muted">No operation matches “{search}”.</li>}
      </ul>
    </fieldset>
  );
}
