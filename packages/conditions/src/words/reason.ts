import { truthOf, UNDECIDED } from '../compute/answer.ts';
import { sharedForm } from '../compute/text-order.ts';
import { showAmount, showValue } from '../show.ts';
import { childrenOf, type Tree, type TreeOf } from '../syntax/tree.ts';
import { type Claim, CONTAINS, claimOf, isWorkedOut, nounOf } from './claim.ts';
import { whyUndecided } from './undecided.ts';
import type { Working } from './working.ts';

const SHOWN_CLAUSES = 6;

/** Why a tree has the verdict that it has, with the values that it met: "amount is 600, which is over 500". */
export function reasonFor(tree: Tree, working: Working): string {
  const clauses = [...new Set(clausesFor(tree, working))];
  const unshown = clauses.length - SHOWN_CLAUSES;
  return clauses.slice(0, SHOWN_CLAUSES).join('; ') + (unshown > 0 ? `; and ${unshown} more` : '');
}

/** Clauses state facts, so those of `not x` are those of `x`. */
function clausesFor(tree: Tree, working: Working): string[] {
  if (tree.type === 'not') return clausesFor(tree.operand, working);
  if (tree.type === 'and' || tree.type === 'or')
    return deciders(tree, working).flatMap((part) => clausesFor(part, working));
  if (tree.type === 'choice') return clausesOfChoice(tree, working);
  const answer = working.answerOf(tree);
  if (answer === UNDECIDED) return [whyUndecided(tree, working, reasonFor)];
  const claim = claimOf(tree);
  if (claim) return [stateClaim(claim, answer === true, working) + howOrdered(tree, working)];
  if (tree.type === 'literal') return [`the condition says ${showValue(tree.value)}`];
  const subject = (tree.type === 'call' && ['exists', 'isEmpty'].includes(tree.name) && tree.args[0]) || tree;
  return [`${nounOf(subject)} is ${showValue(working.valueOf(subject))}`];
}

function clausesOfChoice({ test, chosen, otherwise }: TreeOf<'choice'>, working: Working): string[] {
  const truth = truthOf(working.answerOf(test));
  const side = truth === UNDECIDED ? [] : clausesFor(truth ? chosen : otherwise, working);
  return [...clausesFor(test, working), ...side];
}

/** The operands that gave an `and` or `or` its verdict. */
function deciders(tree: TreeOf<'and' | 'or'>, working: Working): Tree[] {
  const truth = truthOf(working.answerOf(tree));
  const agrees = (operand: Tree): boolean => truthOf(working.answerOf(operand)) === truth;
  if (truth === (tree.type === 'or')) return [tree.operands.find(agrees) as Tree];
  const agreeing = tree.operands.filter(agrees);
  // The `exists` that a rule asks first says nothing that the rest of the rule doesn't.
  return agreeing.filter(
    (operand, at) =>
      !(
        operand.rule &&
        operand.type === 'call' &&
        operand.name === 'exists' &&
        agreeing[at + 1]?.rule === operand.rule
      ),
  );
}

function stateClaim({ subject, verbs, object }: Claim, holds: boolean, working: Working): string {
  const value = working.valueOf(subject);
  const other = working.valueOf(object);
  const verb = verbs[holds ? 0 : 1];
  // Where there is arithmetic the numbers are amounts. Elsewhere they may be years or ids, which take no commas.
  const show = subject.type === 'arithmetic' || object.type === 'arithmetic' ? showAmount : showValue;
  const against = stateObject(object, working, show);
  if (subject.type === 'literal') return `${nounOf(subject)} ${verb} ${against}`;
  const read = missingPartOf(subject, working);
  if (read) return `${nounOf(read)} is missing${holds && value === undefined ? ', which counts as empty' : ''}`;
  const found = verbs === CONTAINS && typeof value === 'string' && typeof other === 'string' ? value.indexOf(other) : 0;
  const fact = `${nounOf(subject)} is ${show(value, found)}${howWorkedOut(subject, working)}`;
  if (verb === 'is') return object.type === 'literal' ? fact : `${fact}, the same as ${nounOf(object)}`;
  return verb === 'is not' ? `${fact}, not ${against}` : `${fact}, which ${verb} ${against}`;
}

/** `500`, `limit (500)` or `1,020 (order × 1.02)`. */
function stateObject(object: Tree, working: Working, show: typeof showValue): string {
  const value = working.valueOf(object);
  if (object.type === 'literal') return show(value);
  if (!isWorkedOut(object)) return `${nounOf(object)} (${show(value)})`;
  if (value !== undefined) return `${show(value)} (${nounOf(object)})`;
  return `${nounOf(object)} (${nounOf(missingPartOf(object, working) ?? object)} is missing)`;
}

/** The innermost part that is missing, if that is what the value comes from. */
function missingPartOf(tree: Tree, working: Working): Tree | undefined {
  const isMissing = (part: Tree): boolean => working.answerOf(part) === undefined;
  if (!isMissing(tree) && !(tree.type === 'call' && tree.name === 'len')) return undefined;
  const parts = tree.type === 'comprehension' ? [tree.list] : tree.type === 'choice' ? [] : childrenOf(tree);
  const cause = parts.find(isMissing);
  return cause ? missingPartOf(cause, working) : isMissing(tree) ? tree : undefined;
}

const SHOWN_TERMS = 6;

/** The numbers of a short calculation: ` (3 × 19.99)`. */
function howWorkedOut(tree: Tree, working: Working): string {
  if (tree.type !== 'arithmetic' || tree.terms.length > SHOWN_TERMS) return '';
  const values = tree.terms.map((term) => working.valueOf(term));
  if (values.some((value) => typeof value !== 'number') || tree.terms.every(({ type }) => type === 'literal'))
    return '';
  return ` (${nounOf({ ...tree, terms: values.map((value) => ({ type: 'literal', value: value as number })) })})`;
}

/** Said only where two texts are not ordered by their characters. */
function howOrdered(tree: Tree, working: Working): string {
  if (tree.type !== 'compare' || tree.op === '==' || tree.op === 'in') return '';
  const [a, b] = [working.valueOf(tree.left), working.valueOf(tree.right)];
  const form = typeof a === 'string' && typeof b === 'string' && sharedForm(a, b);
  return form ? ` as a ${form}` : '';
}
