import type { RuleGroup } from '../condition.ts';
import { parseExpression } from '../syntax/parse.ts';
import { samePath } from '../syntax/path.ts';
import { printTree } from '../syntax/print.ts';
import { guardedPath, junction, type Tree } from '../syntax/tree.ts';
import { openGroup } from './groups.ts';
import { type MayBe, NOTHING_KNOWN, preferringIn } from './near-twins.ts';
import { parseRules } from './parse-rules.ts';
import { holdsWhenMissing } from './to-rules.ts';

export type ExpressionOrReason =
  { expression: string; reason?: undefined } | { expression?: undefined; reason: string };

/** The expression that gives the same verdict as the rules on every scratchpad, or why there is none. */
export function rulesToExpression(rules: RuleGroup, mayBe: MayBe = NOTHING_KNOWN): ExpressionOrReason {
  if (openGroup(rules).members.length === 0) return { expression: '' };
  const { tree, faults } = parseRules(rules);
  if (!tree) return { reason: `Finish the rules first. ${faults[0].message}` };
  const expression = printTree(preferringIn(withoutIdleGuards(tree), mayBe));
  const fault = parseExpression(expression).faults?.[0];
  return fault ? { reason: `These rules don't fit in an expression. ${fault.message}` } : { expression };
}

/** `not exists(x) or (exists(x) and x != 1)` is `x != 1`, so switching to rules and back gives what was typed. */
function withoutIdleGuards(tree: Tree): Tree {
  if (tree.type !== 'and' && tree.type !== 'or') return tree;
  const operands: Tree[] = [];
  for (const operand of tree.operands) {
    const unguarded = tree.type === 'or' ? withoutGuard(operands.at(-1), operand) : undefined;
    if (unguarded) operands.pop();
    operands.push(unguarded ?? withoutIdleGuards(operand));
  }
  return junction(tree.type, operands);
}

function withoutGuard(before: Tree | undefined, tree: Tree): Tree | undefined {
  const absent = before?.type === 'not' ? guardedPath(before.operand) : undefined;
  const [guard, check, ...more] = tree.type === 'and' ? tree.operands : [];
  const present = guard && guardedPath(guard);
  const isOneRule = check && more.length === 0 && guard?.rule === check.rule;
  return absent && present && isOneRule && samePath(absent, present) && holdsWhenMissing(check) ? check : undefined;
}
