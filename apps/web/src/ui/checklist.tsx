import type { ReactNode } from 'react';
import { Checkbox } from './toggles.tsx';

interface ChecklistProps {
  label: string;
  options: { id: string; name: string; hint?: string }[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function Checklist({ label, options, chosen, onChange }: ChecklistProps): ReactNode {
  return (
    <fieldset aria-label={label} className="flex flex-col gap-2">
      {options.map(({ id, name, hint }) => (
        <Checkbox
          key={id}
          label={name}
          hint={hint}
          checked={chosen.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}
