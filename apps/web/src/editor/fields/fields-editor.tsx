import { FIELD_TYPES, type Field, type Fields, type FieldType } from '@signalbox/graph';
import { type ReactNode, useRef } from 'react';
import { Input } from '../../ui/input.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { useTypedText } from '../../ui/use-typed-text.ts';
import { AddByName } from './add-by-name.tsx';
import { NamedRow } from './named-row.tsx';
import { optionsSpelling } from './spellings.ts';

const TYPE_LABELS: Record<FieldType, string> = {
  text: 'Text',
  number: 'Number',
  boolean: 'True or false',
  list: 'List',
  object: 'Object',
};
const TYPES = FIELD_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] }));

interface FieldsEditorProps {
  fields: Fields | undefined;
  noun: string;
  example: string;
  /** Whether a field can be required, and is when it is added. */
  requirable: boolean;
  /** What else is wrong with a name. */
  nameFault?: (name: string) => string | undefined;
  /** `place` starts with the field's name. With no value, what is there is removed. */
  onChange: (place: string[], value: unknown) => void;
  onRename: (from: string, to: string) => void;
}

function Options({ field, onChange }: { field: Field; onChange: (options: Field['options']) => void }): ReactNode {
  const { value: text, onChange: type } = useTypedText(field.options, onChange, optionsSpelling(field.type));
  if (field.type === 'boolean' || field.type === 'object') return null;
  return (
    <Input
      aria-label="Options"
      placeholder="Any value, or options: a, b, c"
      className="flex-1"
      value={text}
      onChange={({ target }) => type(target.value)}
    />
  );
}

/** Declared fields: a flow's inputs, a task's reply, or a prompt's variables. */
export function FieldsEditor({
  fields = {},
  noun,
  example,
  requirable,
  nameFault,
  onChange,
  onRename,
}: FieldsEditorProps): ReactNode {
  const faultOf = (name: string): string | undefined => {
    if (name.split('.').includes('')) return 'A name, and each part of it between dots, must not be empty.';
    return Object.hasOwn(fields, name) ? `“${name}” is already declared.` : nameFault?.(name);
  };
  // Options belong to a type, and come back with it.
  const optionsByType = useRef(new Map<string, Field['options']>()).current;
  const retype = (name: string, { options, ...field }: Field, type: FieldType): void => {
    optionsByType.set(`${field.type} ${name}`, options);
    const earlier = optionsByType.get(`${type} ${name}`);
    onChange([name], { ...field, type, ...(earlier && { options: earlier }) });
  };
  return (
    <div className="flex flex-col gap-2">
      {Object.entries(fields).map(([name, field], index) => (
        <NamedRow
          // By index, so that a row keeps the focus while its name changes.
          key={index}
          noun={noun}
          name={name}
          faultOf={faultOf}
          onRename={(to) => onRename(name, to)}
          onRemove={() => onChange([name], undefined)}
          beside={
            <Select
              aria-label="Type"
              className="w-30"
              options={TYPES}
              value={field.type}
              onChange={(type) => retype(name, field, type)}
            />
          }
        >
          <Input
            aria-label="Description"
            placeholder="Description"
            value={field.description ?? ''}
            onChange={({ target }) => onChange([name, 'description'], target.value || undefined)}
          />
          <div className="flex items-center gap-2.5 empty:hidden">
            <Options field={field} onChange={(options) => onChange([name, 'options'], options)} />
            {requirable && (
              <Checkbox
                label="Required"
                checked={field.required ?? false}
                onChange={(on) => onChange([name, 'required'], on || undefined)}
              />
            )}
          </div>
        </NamedRow>
      ))}
      <AddByName
        noun={noun}
        example={example}
        faultOf={faultOf}
        onAdd={(name) => onChange([name], { type: 'text', ...(requirable && { required: true }) })}
      />
    </div>
  );
}
