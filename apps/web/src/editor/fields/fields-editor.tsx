import { FIELD_TYPES, type Field, type Fields, type FieldType } from '@signalbox/graph';
import { type ReactNode, useRef, useState } from 'react';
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
  file: 'File',
};
const TYPES = FIELD_TYPES.map((value) => ({ value, label: TYPE_LABELS[value] }));

/** A file that is declared where it can't be stays on show, so that it can be changed. */
function typesFor(field: Field | undefined, withoutFiles: boolean | undefined): typeof TYPES {
  return TYPES.filter(({ value }) => value !== 'file' || !withoutFiles || field?.type === 'file');
}

interface FieldsEditorProps {
  fields: Fields | undefined;
  noun: string;
  example?: string;
  /** Whether a field can be required, and is when it is added. */
  requirable: boolean;
  /** For values that a model writes or a reviewer types. */
  withoutFiles?: boolean;
  /** More to say of each field at the top level. */
  more?: (name: string, field: Field) => ReactNode;
  /** What else is wrong with a name. */
  nameFault?: (name: string) => string | undefined;
  /** `place` starts with the field's name. With no value, what is there is removed. */
  onChange: (place: string[], value: unknown) => void;
  /** A nested field goes by the names that lead to it, with dots between. */
  onRename: (from: string, to: string) => void;
}

function Options({ field, onChange }: { field: Field; onChange: (options: Field['options']) => void }): ReactNode {
  const { value: text, onChange: type } = useTypedText(field.options, onChange, optionsSpelling(field.type));
  if (field.type === 'boolean' || field.type === 'object' || (field.items ?? field).type === 'file') return null;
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

/** Options, items and fields belong to a type, and come back with it. */
function useRetyping(): (name: string, field: Field, type: FieldType) => Field {
  const byType = useRef(new Map<string, Partial<Field>>()).current;
  return (name, { options, items, fields, ...field }, type) => {
    byType.set(`${field.type} ${name}`, {
      ...(options && { options }),
      ...(items && { items }),
      ...(fields && { fields }),
    });
    return { ...field, type, ...byType.get(`${type} ${name}`) };
  };
}

/** What a list's items are, or what an object holds. Folded, as a declaration that was inferred may be long. */
function Inside({
  field,
  withoutFiles,
  onChange,
  onRename,
}: { field: Field } & Pick<FieldsEditorProps, 'withoutFiles' | 'onChange' | 'onRename'>): ReactNode {
  const retyped = useRetyping();
  const [isOpen, setOpen] = useState(false);
  const { type, items, fields } = field;
  if (type === 'list') {
    const retype = (chosen: FieldType | ''): void =>
      onChange(['items'], chosen === '' ? undefined : items ? retyped('', items, chosen) : { type: chosen });
    return (
      <>
        <div className="flex items-center justify-between gap-1.5 text-muted text-xs">
          Each item is
          <Select
            aria-label="Type of each item"
            className="w-30"
            options={[{ value: '' as const, label: 'Anything' }, ...typesFor(items, withoutFiles)]}
            value={items?.type ?? ''}
            onChange={retype}
          />
        </div>
        {items && (
          <Inside
            field={items}
            withoutFiles={withoutFiles}
            onChange={(place, value) => onChange(['items', ...place], value)}
            onRename={onRename}
          />
        )}
      </>
    );
  }
  if (type !== 'object') return null;
  const names = Object.keys(fields ?? {});
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="cursor-pointer truncate text-muted text-xs">
        {names.length > 0 ? `Holds ${names.join(', ')}` : 'Declare what it holds'}
      </summary>
      {isOpen && (
        <div className="-mr-2.25 mt-1.5">
          <FieldsEditor
            requirable
            noun="field"
            fields={fields}
            withoutFiles={withoutFiles}
            onChange={(place, value) => onChange(['fields', ...place], value)}
            onRename={onRename}
          />
        </div>
      )}
    </details>
  );
}

/** Declared fields: a flow's inputs, a step's result, or a prompt's variables. */
export function FieldsEditor({
  fields = {},
  noun,
  example,
  requirable,
  withoutFiles,
  more,
  nameFault,
  onChange,
  onRename,
}: FieldsEditorProps): ReactNode {
  const faultOf = (name: string): string | undefined => {
    if (name.split('.').includes('')) return 'A name, and each part of it between dots, must not be empty.';
    return Object.hasOwn(fields, name) ? `“${name}” is already declared.` : nameFault?.(name);
  };
  const retyped = useRetyping();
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
              options={typesFor(field, withoutFiles)}
              value={field.type}
              onChange={(type) => onChange([name], retyped(name, field, type))}
            />
          }
        >
          <Input
            aria-label="Description"
            placeholder="Description"
            value={field.description ?? ''}
            onChange={({ target }) => onChange([name, 'description'], target.value || undefined)}
          />
          {more?.(name, field)}
          <div className="flex items-center gap-2.5 empty:hidden">
            <Options field={field} onChange={(options) => onChange([name, 'options'], options)} />
            {field.varies && <Checkbox label="Varies" checked onChange={() => onChange([name, 'varies'], undefined)} />}
            {requirable && (
              <Checkbox
                label="Required"
                checked={field.required ?? false}
                onChange={(on) => onChange([name, 'required'], on || undefined)}
              />
            )}
          </div>
          <Inside
            field={field}
            withoutFiles={withoutFiles}
            onChange={(place, value) => onChange([name, ...place], value)}
            onRename={(from, to) => onRename(`${name}.${from}`, `${name}.${to}`)}
          />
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
