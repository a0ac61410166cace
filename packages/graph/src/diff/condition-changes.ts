import {
  type Condition,
  childrenOf,
  describeCondition,
  describeTree,
  isValueCheck,
  printTree,
  type Tree,
  treeOf,
} from '@signalbox/conditions';
import { valueChange } from './value-change.ts';

/** Clauses for how a condition changed, as narrow as they can be: "the limit went from 500 to 300". */
export function conditionChanges(
  subject: string,
  before: Condition | undefined,
  after: Condition | undefined,
): string[] {
  if (!before || !after) {
    const words = describeCondition((before ?? after) as Condition);
    return [after ? `${subject} is new: ${words}` : `${subject} was removed (it was: ${words})`];
  }
  if ('question' in before && 'question' in after) {
    const [old, now] = [before.question.trim(), after.question.trim()];
    return old === now ? [] : [valueChange(subject.replace('condition', 'question'), old, now)];
  }
  const [old, now] = [before, after].map((condition) => (isValueCheck(condition) ? treeOf(condition) : undefined));
  if (!old || !now) return [`${subject} went from “${describeCondition(before)}” to “${describeCondition(after)}”`];
  return treeChanges(old, now).map((clause) => (subject === 'the condition' ? clause : `in ${subject}, ${clause}`));
}

function treeChanges(before: Tree, after: Tree): string[] {
  if (printTree(before) === printTree(after)) return [];
  const joined = [after, before].find((tree) => tree.type === 'and' || tree.type === 'or');
  const changesJoin = before.type !== after.type && 'operands' in before && 'operands' in after;
  if (joined && !changesJoin) return operandChanges(joined.type, before, after);
  return [literalChange(before, after) ?? `the check “${describeTree(before)}” became “${describeTree(after)}”`];
}

function operandChanges(type: Tree['type'], before: Tree, after: Tree): string[] {
  const [olds = [], news = []] = [before, after].map((tree) => (tree.type === type ? childrenOf(tree) : [tree]));
  const [lost, gained] = [onlyIn(olds, news), onlyIn(news, olds)];
  if (lost.length === 0 && gained.length === 0) return ['the same checks are in another order'];
  if (lost.length === gained.length) return lost.flatMap((old, at) => treeChanges(old, gained[at] as Tree));
  const [also, noLonger] =
    type === 'and' ? ['is now needed too', 'is no longer needed'] : ['now passes too', 'no longer passes'];
  return [
    ...lost.map((tree) => `“${describeTree(tree)}” ${noLonger}`),
    ...gained.map((tree) => `“${describeTree(tree)}” ${also}`),
  ];
}

function onlyIn(trees: Tree[], others: Tree[]): Tree[] {
  const printed = new Set(others.map(printTree));
  return trees.filter((tree) => !printed.has(printTree(tree)));
}

/** For two checks that differ in one literal alone. */
function literalChange(before: Tree, after: Tree, whole = after): string | undefined {
  if (before.type === 'not' && after.type === 'not') return literalChange(before.operand, after.operand, whole);
  const sameComparison = before.type === 'compare' && after.type === 'compare' && before.op === after.op;
  if (!sameComparison && !(before.type === 'call' && after.type === 'call' && before.name === after.name))
    return undefined;
  const news = childrenOf(after);
  const differing = childrenOf(before)
    .map((old, at) => ({ old, now: news[at] as Tree }))
    .filter(({ old, now }) => printTree(old) !== printTree(now));
  const { old, now } = differing[0] ?? {};
  if (differing.length > 1 || old?.type !== 'literal' || now?.type !== 'literal') return undefined;
  const isLimit = after.type === 'compare' && after.op !== '==' && after.op !== 'in';
  const subject = isLimit ? 'the limit' : Array.isArray(now.value) ? 'the list' : 'the value';
  return `${valueChange(subject, old.value, now.value)} (now: ${describeTree(whole)})`;
}
