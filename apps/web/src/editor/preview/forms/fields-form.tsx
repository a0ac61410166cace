import type { Field as Declared, Fields } from '@signalbox/graph';
import { exampleOf } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Field } from '../../../ui/field.tsx';
import { Input, Textarea } from '../../../ui/input.tsx';
import { Select } from '../../../ui/select.tsx';
import type { FieldTexts } from './field-texts.ts';
import { FileControl } from './file-control.tsx';
import { partsOf } from './form-parts.ts';

interface FieldsFormProps {
  fields: Fields;
  texts: FieldTexts;
  faults?: ReadonlyMap<string, string>;
  onChange: (texts: FieldTexts) => void;
}

/** A control for each declared field. */
export function FieldsForm({ fields, texts, faults, onChange }: FieldsFormProps): ReactNode {
  const controls = partsOf(fields).filter(({ isGroup }) => !isGroup);
  return controls.map(({ name, field }) => (
    <Field
      key={name}
      label={name}
      hint={field.description}
      error={faults?.get(name)}
      aside={<span className="text-faint">{field.required ? `${field.type}, required` : field.type}</span>}
    >
      <Control
        field={field}
        text={texts.get(name) ?? ''}
        onChange={(text) => onChange(new Map(texts).set(name, text))}
      />
    </Field>
  ));
}

interface ControlProps {
  field: Declared;
  text: string;
  onChange: (text: string) => void;
}

function Control({ field, text, onChange }: ControlProps): ReactNode {
  const { type, options, items } = field;
  if (type === 'file' || (type === 'list' && items?.type === 'file'))
    return <FileControl multiple={type === 'list'} text={text} onChange={onChange} />;
  const choices = type === 'boolean' ? [true, false] : type === 'list' ? [] : (options ?? []);
  if (choices.length > 0) {
    const listed = choices.map((choice) => ({ value: String(choice), label: String(choice) }));
    return <Select value={text} onChange={onChange} options={[{ value: '', label: 'Not given' }, ...listed]} />;
  }
  const typed = { value: text, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  if (type === 'number') return <Input inputMode="decimal" {...typed} />;
  if (type === 'text') return <Textarea className="max-h-28 min-h-8" {...typed} />;
  return (
    <Textarea
      className="max-h-28 min-h-8 font-mono text-xs"
      placeholder={JSON.stringify(exampleOf(field))}
      {...typed}
    />
  );
}
