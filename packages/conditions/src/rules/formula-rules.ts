import type { Rule } from '../condition.ts';
import { printPath } from '../syntax/path.ts';
import { printTree } from '../syntax/print.ts';
import { childrenOf, junction, type Tree } from '../syntax/tree.ts';
import { OPERATORS } from './operators.ts';

/** The rule against another field or a formula whose tree is just these checks, joined by `and`. */
export function formulaRuleFor(checks: Tree[]): Rule | undefined {
  const last = checks.at(-1) as Tree;
  const [first, second] = childrenOf(last.type === 'not' ? last.operand : last);
  if (!first || !second) return undefined;
  const wanted = printTree(junction('and', checks));
  for (const [field, other] of [
    [first, second],
    [second, first],
  ] as [Tree, Tree][]) {
    if (field.type !== 'path' || (other.type === 'literal' && checks.length === 1)) continue;
    const [op] =
      Object.entries(OPERATORS).find(([, { against }]) => against && printTree(against(field, other)) === wanted) ?? [];
    if (op) return { field: printPath(field.path), op, formula: printTree(other) };
  }
  return undefined;
}

/** The checks that a rule needs before it, where it asks first whether both sides exist. */
export function guardsFor(check: Tree): Tree[] {
  const sides = childrenOf(check.type === 'not' ? check.operand : check);
  const isContains = check.type === 'not' && check.operand.type === 'compare' && check.operand.contains;
  return (isContains ? sides.toReversed() : sides).map((side) => ({ type: 'call', name: 'exists', args: [side] }));
}
