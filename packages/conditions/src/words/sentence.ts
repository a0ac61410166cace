import type { Condition, ValueCheck } from '../condition.ts';
import { isRule, openGroup, type RuleMember } from '../rules/groups.ts';
import { operatorOf } from '../rules/operators.ts';
import { pathName, showValue } from '../show.ts';
import { parseGrammar } from '../syntax/grammar.ts';
import { parsePath } from '../syntax/path.ts';
import type { Tree } from '../syntax/tree.ts';
import { claimOf, nounOf } from './claim.ts';

/** What a check asks, with no capital or full stop: `amount is over 500 and tier is "pro"`. It takes a broken one too. */
export function describeCheck(check: ValueCheck): string {
  if ('rules' in check) return describeMember(check.rules, false);
  const { tree } = parseGrammar(check.expression);
  return tree ? describeTree(tree) : check.expression.trim();
}

export function describeCondition(condition: Condition): string {
  if ('question' in condition) return condition.question.trim();
  if ('result' in condition) return condition.result === 'success' ? 'the tool succeeds' : 'the tool fails';
  return describeCheck(condition);
}

export function describeTree(tree: Tree, negated = false): string {
  if (tree.type === 'not') return describeTree(tree.operand, !negated);
  if (tree.type === 'and' || tree.type === 'or') {
    const inner = (operand: Tree): string =>
      'operands' in operand ? `(${describeTree(operand)})` : describeTree(operand);
    const whole = tree.operands.map(inner).join(` ${tree.type} `);
    return negated ? `not (${whole})` : whole;
  }
  const claim = claimOf(tree);
  if (claim) return `${nounOf(claim.subject)} ${claim.verbs[negated ? 1 : 0]} ${nounOf(claim.object)}`;
  if (tree.type === 'call' && tree.name === 'exists' && tree.args[0]) {
    return `${nounOf(tree.args[0])} ${negated ? 'does not exist' : 'exists'}`;
  }
  if (tree.type === 'call' && tree.name === 'isEmpty' && tree.args[0])
    return `${nounOf(tree.args[0])} is ${negated ? 'not ' : ''}empty`;
  if (tree.type === 'literal') return `${negated ? 'not ' : ''}${nounOf(tree)}`;
  return `${nounOf(tree)} is ${negated ? 'false or empty' : 'true or filled in'}`;
}

function describeFormula(formula: string): string {
  const { tree } = parseGrammar(formula);
  return tree ? nounOf(tree) : formula.trim() || '…';
}

function describeMember(member: RuleMember, bracketed: boolean): string {
  if (isRule(member)) {
    const path = parsePath(member.field);
    const operator = operatorOf(member.op);
    const words = [path ? pathName(path) : member.field || '…', operator?.label ?? (member.op || '…')];
    if (member.formula !== undefined) words.push(describeFormula(member.formula));
    else if (operator?.value !== 'none') words.push(member.value === undefined ? '…' : showValue(member.value));
    return words.join(' ');
  }
  const { mode, members } = openGroup(member);
  const several = members.length > 1;
  const whole = members
    .map((inner) => describeMember(inner, several || bracketed))
    .join(mode === 'all' ? ' and ' : ' or ');
  return several && bracketed ? `(${whole})` : whole || '…';
}
