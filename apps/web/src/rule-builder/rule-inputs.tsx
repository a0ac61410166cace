import {
  type Json,
  type Kind,
  OPERATORS,
  operatorOf,
  operatorsFor,
  type Rule,
  type ValueKind,
} from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { readTyped, showTyped } from '../condition-editor/values/typed-value.ts';
import { useDraft } from '../condition-editor/values/use-draft.ts';
import { Combobox, type Suggestion } from '../ui/combobox.tsx';
import { Select } from '../ui/select.tsx';
import { REQUEST_FIELDS, readRequestField, showRequestField } from './field-names.ts';
import { ListInput } from './list-input.tsx';
import { withField, withOperator, withValue } from './rule-edits.ts';
import type { KnownField } from './suggestions/known-fields.ts';

interface RuleInputProps {
  rule: Rule;
  onChange: (rule: Rule) => void;
}

const COMPACT = 'h-7 px-2 text-xs';
const AS_TYPED = { show: (field: string) => field, read: (text: string) => text.trim() };
const IN_REQUEST = { show: showRequestField, read: readRequestField };

export function FieldInput({
  rule,
  onChange,
  fields,
  inPolicy,
}: RuleInputProps & { fields: Map<string, KnownField>; inPolicy: boolean }): ReactNode {
  const spelling = inPolicy ? IN_REQUEST : AS_TYPED;
  const draft = useDraft(rule.field, (field) => onChange({ ...rule, field }), spelling);
  const options = [...fields.values()].map(({ field, kind = 'any', origins }) => ({
    value: spelling.show(field),
    hint: `${kind} · ${REQUEST_FIELDS.has(field) && inPolicy ? 'every request' : [...origins].join(', ')}`,
  }));
  return (
    <Combobox
      {...draft}
      aria-label="Field"
      title={rule.field}
      spellCheck={false}
      placeholder={inPolicy ? 'Field, or an argument such as order.total' : 'Field, such as stm.score'}
      className={`${COMPACT} font-medium placeholder:font-normal`}
      options={options}
      onChoose={(text) => onChange(withField(rule, spelling.read(text), fields.get(spelling.read(text))?.kind))}
    />
  );
}

export function OperatorSelect({ rule, onChange, known }: RuleInputProps & { known?: KnownField }): ReactNode {
  const fitting = new Set(operatorsFor(known?.kind));
  const options = operatorsFor(undefined)
    .filter((name) => fitting.has(name) || name === rule.op)
    .map((value) => ({ value: String(value), label: OPERATORS[value].label }));
  return (
    <Select
      aria-label="Operator"
      className="h-7 [&>select]:pl-2 [&>select]:text-xs"
      value={rule.op}
      options={options}
      onChange={(op) => onChange(withOperator(rule, op))}
    />
  );
}

export function ValueInput({ rule, onChange, known }: RuleInputProps & { known?: KnownField }): ReactNode {
  const needed = operatorOf(rule.op)?.value ?? 'any';
  const kind = kindTyped(needed, known);
  const set = (value: Json | undefined): void => onChange(withValue(rule, value));
  const draft = useDraft(rule.value, set, {
    show: (value) => showTyped(value, kind),
    read: (text) => readTyped(text, kind),
  });
  const options = needed === 'pattern' ? [] : suggestionsOf(known, kind);
  if (needed === 'none') return null;
  if (needed === 'list') {
    const items = rule.value === undefined ? [] : Array.isArray(rule.value) ? rule.value : [rule.value];
    return (
      <ListInput
        label="Values"
        placeholder="Add a value"
        items={items.map((item) => showTyped(item, kind))}
        options={options}
        onAdd={(texts) => set([...items, ...texts.map((text) => readTyped(text, kind) ?? text)])}
        onRemove={(index) => set(items.length > 1 ? items.toSpliced(index, 1) : undefined)}
      />
    );
  }
  return (
    <Combobox
      {...draft}
      aria-label="Value"
      spellCheck={false}
      inputMode={kind === 'number' ? 'decimal' : undefined}
      placeholder={needed === 'pattern' ? 'RE2 pattern' : kind === 'number' || kind === 'text' ? kind : 'value'}
      className={COMPACT}
      options={options}
    />
  );
}

/** What typing gives: the operator's own kind, or else the field's. The items of a list may be anything. */
function kindTyped(needed: ValueKind, known: KnownField | undefined): Kind | undefined {
  if (needed === 'number') return 'number';
  if (needed === 'text' || needed === 'pattern') return 'text';
  return known?.kind === 'list' ? undefined : known?.kind;
}

export function suggestionsOf(known: KnownField | undefined, kind = known?.kind): Suggestion[] {
  const likely = (known?.values ?? []).filter(({ value }) => kind !== 'number' || typeof value === 'number');
  const byText = new Map(likely.map((it) => [showTyped(it.value, kind), it]));
  return [...byText].map(([value, { name, origins }]) => ({
    value,
    label: name && `${value} · ${name}`,
    hint: [...origins].join(', '),
  }));
}
