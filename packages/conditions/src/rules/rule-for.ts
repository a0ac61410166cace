import type { Rule } from '../condition.ts';
import type { FunctionName } from '../syntax/functions.ts';
import { printPath } from '../syntax/path.ts';
import { printTree } from '../syntax/print.ts';
import { type Comparison, childrenOf, junction, nodesOf, type Tree, type TreeOf } from '../syntax/tree.ts';
import type { Json } from '../values.ts';
import { isWorkedOut, MIRRORED } from '../words/claim.ts';
import { formulaRuleFor, guardsFor } from './formula-rules.ts';
import { lengthTestIn } from './near-twins.ts';
import type { OperatorName } from './operators.ts';

/** The operator for a check and, where there is one, for its negation. */
type Pair = readonly [OperatorName, OperatorName?];

const ORDERINGS: Record<Exclude<Comparison, '==' | 'in'>, Pair> = {
  '>': ['greater_than', 'less_than_or_equal'],
  '>=': ['greater_than_or_equal', 'less_than'],
  '<': ['less_than', 'greater_than_or_equal'],
  '<=': ['less_than_or_equal', 'greater_than'],
};

const TEXT_TESTS: Partial<Record<FunctionName, Pair>> = {
  startsWith: ['starts_with'],
  endsWith: ['ends_with'],
  matches: ['matches'],
};

interface Match {
  field: Tree | undefined;
  pair: Pair;
  value?: Json;
}

/** The rule that agrees with one check, or with its negation, wherever the field exists. */
export function ruleFor(tree: Tree, negated: boolean): Rule | undefined {
  const match = tree.type === 'call' ? matchCall(tree) : tree.type === 'compare' ? matchComparison(tree) : undefined;
  const op = match?.pair[negated ? 1 : 0];
  if (!op || match.field?.type !== 'path') return undefined;
  return { field: printPath(match.field.path), op, ...(match.value !== undefined && { value: match.value }) };
}

function matchCall({ name, args: [field, other] }: TreeOf<'call'>): Match | undefined {
  if (name === 'exists') return { field, pair: ['exists', 'not_exists'] };
  if (name === 'isEmpty') return { field, pair: ['is_empty', 'is_not_empty'] };
  const pair = TEXT_TESTS[name];
  return pair && other?.type === 'literal' && typeof other.value === 'string'
    ? { field, pair, value: other.value }
    : undefined;
}

function matchComparison({ op, left, right, contains }: TreeOf<'compare'>): Match | undefined {
  if (right.type === 'literal') return matchAgainst(left, op, right.value);
  if (left.type !== 'literal') return undefined;
  if (op === 'in') return contains && { field: right, pair: ['contains', 'not_contains'], value: left.value };
  return matchAgainst(right, MIRRORED[op], left.value);
}

function matchAgainst(field: Tree, op: Comparison, value: Json): Match | undefined {
  if (op === 'in') return Array.isArray(value) ? { field, pair: ['in', 'not_in'], value } : undefined;
  if (op !== '==') return typeof value === 'number' ? { field, pair: ORDERINGS[op], value } : undefined;
  return value === null
    ? { field, pair: ['is_null', 'is_not_null'] }
    : { field, pair: ['equals', 'not_equals'], value };
}

export function whyNoRule(asked: Tree): string {
  const tree = asked.type === 'not' ? asked.operand : asked;
  const paths = nodesOf(tree).filter((node) => node.type === 'path');
  const call = [tree, ...childrenOf(tree)].findLast((node) => node.type === 'call');
  const guarded = [...guardsFor(asked), asked];
  if (paths.length > 1 && formulaRuleFor(guarded))
    return `a rule is false where either side is missing. Write ${printTree(junction('and', guarded))} to mean that`;
  if (paths.length !== 1 || childrenOf(tree).some(isWorkedOut))
    return 'a rule has one field on its left, and a value, field or formula on its right';
  if (tree.type === 'path') return 'a rule needs an operator, so compare the value with something, such as == true';
  if (lengthTestIn(tree))
    return 'len() is undecided on null, which the rule takes for empty. Write isEmpty() to mean that';
  if (tree.type === 'compare' && ruleFor({ ...tree, contains: true }, false)) {
    return `"in" also looks among an object's keys, and the rule doesn't. Write ${printTree({ ...tree, contains: true })} to mean that`;
  }
  if (call === tree && asked !== tree && ruleFor(tree, false)) return `no operator is the opposite of ${call.name}()`;
  if (call && call !== tree) return `a rule reads a field as it is, with no ${call.name}()`;
  if (tree.type === 'compare' && tree.op in ORDERINGS) return 'rules put only numbers in order';
  return 'no operator means the same';
}
