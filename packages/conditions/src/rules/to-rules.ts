import { compileTree } from '../check.ts';
import type { Rule, RuleGroup } from '../condition.ts';
import { parseExpression } from '../syntax/parse.ts';
import { printPath } from '../syntax/path.ts';
import { printTree } from '../syntax/print.ts';
import { guardedPath, type Tree } from '../syntax/tree.ts';
import { formulaRuleFor } from './formula-rules.ts';
import { groupOf, isRule, openGroup, type RuleMember } from './groups.ts';
import { type MayBe, NOTHING_KNOWN, preferringRules } from './near-twins.ts';
import { parseRules } from './parse-rules.ts';
import { ruleFor, whyNoRule } from './rule-for.ts';

export type RulesOrReason = { rules: RuleGroup; reason?: undefined } | { rules?: undefined; reason: string };

/** The rules that give the same verdict as the expression on every scratchpad, or why there are none. */
export function expressionToRules(expression: string, mayBe: MayBe = NOTHING_KNOWN): RulesOrReason {
  if (expression.trim() === '') return { rules: { all: [] } };
  const { tree, faults } = parseExpression(expression);
  if (!tree) return { reason: `Fix the expression first. ${faults[0].message}` };
  const refused: Tree[] = [];
  const member = memberFor(preferringRules(tree, mayBe), false, refused);
  if (refused[0]) return { reason: `The builder has no rule for ${printTree(refused[0])}: ${whyNoRule(refused[0])}.` };
  const rules = isRule(member) ? { all: [member] } : member;
  const fault = parseRules(rules).faults?.[0];
  return fault ? { reason: `This doesn't fit in the builder. ${fault.message}` } : { rules };
}

export function holdsWhenMissing(tree: Tree): boolean {
  return compileTree(tree).verdict({ input: undefined, previous: undefined, stm: new Map() }) === 'true';
}

/** Rules have no `not`, so it is pushed down to each check; De Morgan's laws hold for three verdicts too. */
function memberFor(tree: Tree, negated: boolean, refused: Tree[], guarded?: string): RuleMember {
  if (tree.type === 'not') return memberFor(tree.operand, !negated, refused, guarded);
  if (tree.type === 'and' || tree.type === 'or') {
    return groupFor((tree.type === 'and') !== negated ? 'all' : 'any', tree.operands, negated, refused);
  }
  const rule = ruleFor(tree, negated);
  const asked: Tree = negated ? { type: 'not', operand: tree } : tree;
  const againstFormula = !rule && formulaRuleFor([asked]);
  if (againstFormula) return againstFormula;
  if (!rule) {
    refused.push(asked);
    return { all: [] };
  }
  if (rule.op === 'not_exists' || rule.field === guarded || !holdsWhenMissing(asked)) return rule;
  return { any: [{ field: rule.field, op: 'not_exists' }, rule] };
}

function groupFor(mode: 'all' | 'any', operands: Tree[], negated: boolean, refused: Tree[]): RuleGroup {
  const members: RuleMember[] = [];
  for (let at = 0, before: Tree | undefined; at < operands.length; before = operands[at++]) {
    const operand = operands[at] as Tree;
    // Two `exists` and a check are one rule against a formula.
    const three = operands.slice(at, at + 3);
    const guarded = mode === 'all' && !negated && three.length === 3 && formulaRuleFor(three);
    if (guarded) {
      members.push(guarded);
      at += 2;
      continue;
    }
    const guard = mode === 'all' && !negated && before ? guardedPath(before) : undefined;
    const field = guard && printPath(guard);
    const member = memberFor(operand, negated, refused, field);
    if (field && includesGuard(member, field) && holdsWhenMissing(operand)) members.pop();
    members.push(...(!isRule(member) && openGroup(member).mode === mode ? openGroup(member).members : [member]));
  }
  return groupOf(mode, members);
}

/** A rule is false on a missing field anyway, so the `exists` written before it needs no row of its own. */
function includesGuard(member: RuleMember, field: string): member is Rule {
  return isRule(member) && member.field === field && member.op !== 'not_exists' && member.formula === undefined;
}
