import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';

export interface Choice {
  value: string;
  label: string;
}

interface IdListProps {
  label: string;
  /** The word between two entries. */
  joiner: 'or' | 'and';
  ids: string[];
  choices: Choice[];
  mayBeEmpty?: boolean;
  onChange: (ids: string[]) => void;
}

/** Part of a sentence: steps or connections, a picker for each, and one more to go on with. */
export function IdList({ label, joiner, ids, choices, mayBeEmpty, onChange }: IdListProps): ReactNode {
  const free = choices.filter(({ value }) => !ids.includes(value));
  const optionsFor = (id: string): Choice[] => {
    const options = choices.filter(({ value }) => value === id || !ids.includes(value));
    return options.length > free.length ? options : [{ value: id, label: `“${id}” (missing)` }, ...free];
  };
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium text-xs">{label}</legend>
      {[...ids.entries()].map(([at, id]) => (
        <div key={at} className="flex items-center gap-1.5">
          {at > 0 && <span className="text-muted text-xs">{joiner}</span>}
          <Select
            aria-label={`${label} ${at + 1}`}
            className="flex-1"
            value={id}
            options={optionsFor(id)}
            onChange={(chosen) => onChange(ids.with(at, chosen))}
          />
          {(ids.length > 1 || mayBeEmpty) && (
            <IconButton icon={X} label="Leave this out" onClick={() => onChange(ids.toSpliced(at, 1))} />
          )}
        </div>
      ))}
      {free.length > 0 && (
        <Select
          aria-label={`${label}: add another`}
          placeholder={ids.length > 0 ? `${joiner}…` : 'Choose…'}
          value={undefined}
          options={free}
          onChange={(chosen) => onChange([...ids, chosen])}
        />
      )}
    </fieldset>
  );
}
