import {
  type Json,
  type Kind,
  OPERATORS,
  operatorOf,
  operatorsFor,
  type Rule,
  textOf,
  type ValueKind,
} from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { Combobox, type Suggestion } from '../../../ui/combobox.tsx';
import { Select } from '../../../ui/select.tsx';
import { useTypedText } from '../../../ui/use-typed-text.ts';
import { readTyped, showTyped } from '../values/typed-value.ts';
import { ListInput } from './list-input.tsx';
import { withOperator, withValue } from './rule-edits.ts';
import type { KnownField } from './suggestions/known-fields.ts';

interface RuleInputProps {
  rule: Rule;
  onChange: (rule: Rule) => void;
  known?: KnownField;
}

export function OperatorSelect({ rule, onChange, known }: RuleInputProps): ReactNode {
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

export function ValueInput({ rule, onChange, known }: RuleInputProps): ReactNode {
  const needed = operatorOf(rule.op)?.value ?? 'any';
  const kind = kindTyped(needed, known);
  const set = (value: Json | undefined): void => onChange(withValue(rule, value));
  const draft = useTypedText(rule.value, set, {
    show: (value) => showTyped(value, kind),
    read: (text) => readTyped(text, kind),
  });
  const options = needed === 'pattern' ? [] : suggestionsOf(known, kind);
  if (needed === 'none') return null;
  if (needed === 'list') {
    const items = rule.value === undefined ? [] : Array.isArray(rule.value) ? rule.value : [rule.value];
    const itemOf = (text: string): Json => readTyped(text, kind) ?? text;
    // A comma may belong to a value, so splitting is offered and not done.
    const joined = items.findLast((item) => partsOf(item).length > 1);
    return (
      <div className="flex min-w-0 flex-col gap-1">
        <ListInput
          label="Values"
          placeholder="Add a value"
          items={items.map((item) => showTyped(item, kind))}
          options={options}
          onAdd={(texts) => set([...items, ...texts.map(itemOf)])}
          onRemove={(index) => set(items.length > 1 ? items.toSpliced(index, 1) : undefined)}
        />
        {joined !== undefined && (
          <button
            type="button"
            className="link wrap-anywhere text-left text-xs"
            onClick={() => set(items.flatMap((item) => (item === joined ? partsOf(item).map(itemOf) : [item])))}
          >
            Split “{textOf(joined)}” at its commas
          </button>
        )}
      </div>
    );
  }
  return (
    <Combobox
      {...draft}
      aria-label="Value"
      spellCheck={false}
      inputMode={kind === 'number' ? 'decimal' : undefined}
      placeholder={needed === 'pattern' ? 'RE2 pattern' : kind === 'number' || kind === 'text' ? kind : 'value'}
      className="h-7 px-2 text-xs"
      options={options}
    />
  );
}

function partsOf(item: Json): string[] {
  return typeof item === 'string' ? item.split(',').flatMap((part) => part.trim() || []) : [];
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
