import { isBlank, type Kind } from '../kinds.ts';
import type { FunctionName } from '../syntax/functions.ts';
import { type Comparison, junction, type Tree } from '../syntax/tree.ts';
import type { Json } from '../values.ts';

/** What a rule's `value` must be. */
export type ValueKind = 'none' | 'any' | 'number' | 'text' | 'pattern' | 'list';

export interface Operator {
  /** Reads on from the field's name: "amount *is over* 500". */
  label: string;
  /** The kinds of field that it is offered for. */
  fits: Kind[] | 'any';
  value: ValueKind;
  /** The rule as a tree. Where the expression would be true of a missing field, it asks first whether that exists. */
  tree(field: Tree, value: Json): Tree;
  /** The same against another field or a formula, if it can take one. It is false where either side is missing. */
  against?(field: Tree, other: Tree): Tree;
}

const literal = (value: Json): Tree => ({ type: 'literal', value });
const not = (operand: Tree): Tree => ({ type: 'not', operand });
const call = (name: FunctionName, ...args: Tree[]): Tree => ({ type: 'call', name, args });
const compare = (left: Tree, op: Comparison, value: Json): Tree => between(left, op, literal(value));
const present = (field: Tree, check: Tree): Tree => junction('and', [call('exists', field), check]);
const contains = (field: Tree, value: Json): Tree => holds(field, literal(value));
const between = (left: Tree, op: Comparison, right: Tree): Tree => ({ type: 'compare', op, left, right });
const holds = (field: Tree, part: Tree): Tree => ({
  type: 'compare',
  op: 'in',
  left: part,
  right: field,
  contains: true,
});

function bothPresent(check: (field: Tree, other: Tree) => Tree): Operator['against'] {
  return (field, other) => present(field, present(other, check(field, other)));
}

function equals(field: Tree, value: Json): Tree {
  const check = compare(field, '==', value);
  return isBlank(value) ? present(field, check) : check;
}

function differs(field: Tree, value: Json): Tree {
  const check = not(compare(field, '==', value));
  return isBlank(value) ? check : present(field, check);
}

function ordering(label: string, op: Comparison): Operator {
  return {
    label,
    fits: ['number'],
    value: 'number',
    tree: (field, value) => compare(field, op, value),
    against: (field, other) => between(field, op, other),
  };
}

function textTest(label: string, name: FunctionName, value: ValueKind = 'text'): Operator {
  return {
    label,
    fits: ['text'],
    value,
    tree: (field, text) => call(name, field, literal(text)),
    against: (field, other) => call(name, field, other),
  };
}

function containsSeveral(label: string, type: 'and' | 'or'): Operator {
  const tree = (field: Tree, values: Json): Tree =>
    junction(
      type,
      (values as Json[]).map((value) => contains(field, value)),
    );
  return { label, fits: ['text', 'list'], value: 'list', tree };
}

const operators = {
  equals: {
    label: 'equals',
    fits: 'any',
    value: 'any',
    tree: equals,
    against: bothPresent((field, other) => between(field, '==', other)),
  },
  not_equals: {
    label: 'does not equal',
    fits: 'any',
    value: 'any',
    tree: differs,
    against: bothPresent((field, other) => not(between(field, '==', other))),
  },
  is_true: { label: 'is true', fits: ['boolean'], value: 'none', tree: (field) => equals(field, true) },
  is_false: { label: 'is false', fits: ['boolean'], value: 'none', tree: (field) => equals(field, false) },
  greater_than: ordering('is over', '>'),
  greater_than_or_equal: ordering('is at least', '>='),
  less_than: ordering('is under', '<'),
  less_than_or_equal: ordering('is at most', '<='),
  contains: { label: 'contains', fits: ['text', 'list'], value: 'any', tree: contains, against: holds },
  not_contains: {
    label: 'does not contain',
    fits: ['text', 'list'],
    value: 'any',
    tree: (field, value) => present(field, not(contains(field, value))),
    against: bothPresent((field, other) => not(holds(field, other))),
  },
  contains_any: containsSeveral('contains any of', 'or'),
  contains_all: containsSeveral('contains all of', 'and'),
  starts_with: textTest('starts with', 'startsWith'),
  ends_with: textTest('ends with', 'endsWith'),
  matches: textTest('matches', 'matches', 'pattern'),
  in: {
    label: 'is one of',
    fits: 'any',
    value: 'list',
    tree: (field, values) => compare(field, 'in', values),
    against: (field, other) => between(field, 'in', other),
  },
  not_in: {
    label: 'is not one of',
    fits: 'any',
    value: 'list',
    tree: (field, values) => present(field, not(compare(field, 'in', values))),
    against: bothPresent((field, other) => not(between(field, 'in', other))),
  },
  is_empty: {
    label: 'is empty',
    fits: ['text', 'list', 'object'],
    value: 'none',
    tree: (field) => present(field, call('isEmpty', field)),
  },
  is_not_empty: {
    label: 'is not empty',
    fits: ['text', 'list', 'object'],
    value: 'none',
    tree: (field) => not(call('isEmpty', field)),
  },
  exists: { label: 'exists', fits: 'any', value: 'none', tree: (field) => call('exists', field) },
  not_exists: { label: 'does not exist', fits: 'any', value: 'none', tree: (field) => not(call('exists', field)) },
  is_null: { label: 'is null', fits: 'any', value: 'none', tree: (field) => equals(field, null) },
  is_not_null: { label: 'is not null', fits: 'any', value: 'none', tree: (field) => differs(field, null) },
} satisfies Record<string, Operator>;

export type OperatorName = keyof typeof operators;

/** In the order in which the builder offers them. */
export const OPERATORS: Record<OperatorName, Operator> = operators;

export function operatorOf(name: string): Operator | undefined {
  return Object.hasOwn(OPERATORS, name) ? OPERATORS[name as OperatorName] : undefined;
}

/** The operators that fit a field; all of them if its kind isn't known. */
export function operatorsFor(kind: Kind | undefined): OperatorName[] {
  return (Object.keys(OPERATORS) as OperatorName[]).filter((name) => {
    const { fits } = OPERATORS[name];
    return kind === undefined || fits === 'any' || fits.includes(kind);
  });
}
