import {
  type Json,
  type Kind,
  type Operator,
  operatorOf,
  operatorsFor,
  type Rule,
  textOf,
} from '@signalbox/conditions';
import { withValueAt } from '@signalbox/graph';
import { readTyped } from '../values/typed-value.ts';

export const BLANK_RULE: Rule = { field: '', op: 'equals' };

export function withValue(rule: Rule, value: Json | undefined): Rule {
  return withValueAt(rule, ['value'], value);
}

/** In place of the value. With no formula, the rule takes a value again. */
export function withFormula(rule: Rule, formula: string | undefined): Rule {
  return withValueAt(withValue(rule, undefined), ['formula'], formula);
}

/** Keeps as much of the value as the new operator can use. */
export function withOperator(rule: Rule, op: string): Rule {
  const operator = operatorOf(op);
  if (rule.formula !== undefined) return withFormula({ ...rule, op }, operator?.against && rule.formula);
  return withValue({ ...rule, op }, operator ? valueFor(operator, rule.value) : rule.value);
}

/** Keeps the operator if it fits the new field. */
export function withField(rule: Rule, field: string, kind: Kind | undefined): Rule {
  const fits = operatorsFor(kind).some((name) => name === rule.op);
  const isUnfinished = rule.op === 'equals' && rule.value === undefined && rule.formula === undefined;
  if (kind === 'boolean' && (!fits || isUnfinished)) return withOperator({ ...rule, field }, 'is_true');
  return fits ? { ...rule, field } : withOperator({ ...rule, field }, 'equals');
}

function valueFor({ value: needed }: Operator, value: Json | undefined): Json | undefined {
  if (needed === 'none' || value === undefined) return undefined;
  if (needed === 'list') return Array.isArray(value) ? value : [value];
  const one = Array.isArray(value) ? value[0] : value;
  if (needed === 'any' || one === undefined) return one;
  return needed === 'number' ? readTyped(textOf(one), 'number') : textOf(one);
}
