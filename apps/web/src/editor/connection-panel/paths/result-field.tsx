import { printPath } from '@signalbox/conditions';
import { type ReactNode, useId } from 'react';
import type { Sighting } from '../../../flow-ui/conditions/rules/suggestions/known-fields.ts';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';

interface ResultFieldProps {
  /** Both as an expression spells them, such as `stm.lookup` and `stm.lookup.state`. */
  result: string;
  field: string;
  seen: Sighting[];
  onChange: (field: string) => void;
}

/** Which part of an Action's result is checked. */
export function ResultField({ result, field, seen, onChange }: ResultFieldProps): ReactNode {
  const listId = useId();
  const partOf = (path: string): string => path.slice(result.length).replace(/^\./, '');
  const pathOf = (part: string): string => (part === '' || part.startsWith('[') ? result + part : `${result}.${part}`);
  return (
    <Field label="Field" hint="Such as status or body.items[0].name, for a Webhook. Empty for the whole result.">
      <Input
        list={listId}
        className="font-mono"
        spellCheck={false}
        value={partOf(field)}
        onChange={({ target }) => onChange(pathOf(target.value))}
      />
      <datalist id={listId}>
        {seen.map(({ path }) => (
          <option key={printPath(path)} value={partOf(printPath(path))} />
        ))}
      </datalist>
    </Field>
  );
}
