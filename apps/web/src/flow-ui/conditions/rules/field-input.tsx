import { parsePath, printPath, type Rule } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { Combobox, type Suggestion } from '../../../ui/combobox.tsx';
import { useTypedText } from '../../../ui/use-typed-text.ts';
import { useFieldTarget } from '../../step-data/field-target.ts';
import type { Builder } from './builder.ts';
import { isOfAction, REQUEST_FIELDS, readRequestField, showRequestField } from './field-names.ts';
import { withField } from './rule-edits.ts';
import type { KnownField } from './suggestions/known-fields.ts';

const AS_TYPED = { show: (field: string) => field, read: (text: string) => text.trim() };
const IN_REQUEST = { show: showRequestField, read: readRequestField };

export function fieldOptionsOf(fields: Map<string, KnownField>, inPolicy: boolean): Suggestion[] {
  return [...fields].map(([field, { kind = 'any', origins }]) => ({
    value: inPolicy ? showRequestField(field) : field,
    hint: `${kind} · ${inPolicy && REQUEST_FIELDS.has(field) ? (isOfAction(field) ? 'an Action’s request' : 'every request') : [...origins].join(', ')}`,
  }));
}

interface FieldInputProps {
  rule: Rule;
  onChange: (rule: Rule) => void;
  builder: Builder;
}

export function FieldInput({
  rule,
  onChange,
  builder: { fields, fieldOptions, inPolicy },
}: FieldInputProps): ReactNode {
  const spelling = inPolicy ? IN_REQUEST : AS_TYPED;
  const draft = useTypedText(rule.field, (field) => onChange({ ...rule, field }), spelling);
  const choose = (text: string): void => {
    const field = spelling.read(text);
    onChange(withField(rule, field, fields.get(field)?.kind));
  };
  const target = useFieldTarget(({ path }) => choose(spelling.show(printPath(path))));
  return (
    <Combobox
      {...draft}
      {...target}
      aria-label="Field"
      title={rule.field}
      spellCheck={false}
      placeholder={inPolicy ? 'Field, or an argument such as order.total' : 'Field, such as stm.score'}
      className="h-7 px-2 font-medium text-xs placeholder:font-normal"
      options={fieldOptions}
      onChoose={choose}
    />
  );
}

/** The field on a rule's right side, which is kept as a formula that only reads it. */
export function OtherFieldInput({ rule, onChange, builder: { fieldOptions, inPolicy } }: FieldInputProps): ReactNode {
  const spelling = inPolicy ? IN_REQUEST : AS_TYPED;
  const draft = useTypedText(rule.formula ?? '', (formula) => onChange({ ...rule, formula }), {
    show: spelling.show,
    read: (text) => asFormula(spelling.read(text)),
  });
  const target = useFieldTarget(({ path }) => onChange({ ...rule, formula: printPath(path) }));
  return (
    <Combobox
      {...draft}
      {...target}
      aria-label="Other field"
      title={rule.formula}
      spellCheck={false}
      placeholder="Field"
      className="h-7 px-2 font-medium text-xs placeholder:font-normal"
      options={fieldOptions}
    />
  );
}

/** A formula would take a hyphen in a name for a minus. */
function asFormula(field: string): string {
  const path = parsePath(field);
  return path ? printPath(path) : field;
}
