import { type Operand, truthOf, UNDECIDED } from '../decide/answer.ts';
import { evaluatorOf } from '../decide/evaluate.ts';
import { patternFault } from '../decide/patterns.ts';
import { sharedForm } from '../decide/text-order.ts';
import { isObject, KIND_WORDS, kindOf } from '../kinds.ts';
import { readPath } from '../scope.ts';
import { FUNCTIONS } from '../syntax/functions.ts';
import { childrenOf, guardedPath, type Tree, type TreeOf } from '../syntax/tree.ts';
import type { Failure, Json, Scope } from '../values.ts';
import { type Claim, CONTAINS, claimOf, nounOf } from './claim.ts';
import { pathName, showValue } from './show.ts';

const SHOWN_CLAUSES = 6;

/** Why a tree has the verdict that it has, with the values that it met: "amount is 600, which is over 500". */
export function reasonFor(tree: Tree, scope: Scope): string {
  const clauses = [...new Set(clausesFor(tree, scope))];
  const unshown = clauses.length - SHOWN_CLAUSES;
  return clauses.slice(0, SHOWN_CLAUSES).join('; ') + (unshown > 0 ? `; and ${unshown} more` : '');
}

/** Clauses state facts, so those of `not x` are those of `x`. */
function clausesFor(tree: Tree, scope: Scope): string[] {
  if (tree.type === 'not') return clausesFor(tree.operand, scope);
  if (tree.type === 'and' || tree.type === 'or')
    return deciders(tree, scope).flatMap((part) => clausesFor(part, scope));
  const answer = evaluatorOf(tree)(scope);
  if (answer === UNDECIDED) return [whyUndecided(tree, scope)];
  const claim = claimOf(tree);
  if (claim) return [stateClaim(claim, answer === true, scope) + howOrdered(tree, scope)];
  if (tree.type === 'literal') return [`the condition says ${showValue(tree.value)}`];
  const subject = (tree.type === 'call' && ['exists', 'isEmpty'].includes(tree.name) && tree.args[0]) || tree;
  return [`${nounOf(subject)} is ${showValue(operandOf(subject, scope))}`];
}

/** The operands that gave an `and` or `or` its verdict. */
function deciders(tree: TreeOf<'and' | 'or'>, scope: Scope): Tree[] {
  const truth = truthOf(evaluatorOf(tree)(scope));
  const agreeing = tree.operands.filter((operand) => truthOf(evaluatorOf(operand)(scope)) === truth);
  if (truth === (tree.type === 'or')) return agreeing.slice(0, 1);
  // The `exists` that a rule asks first says nothing that the rest of the rule doesn't.
  return agreeing.filter(
    (operand, at) => !(operand.rule && guardedPath(operand) && agreeing[at + 1]?.rule === operand.rule),
  );
}

function operandOf(tree: Tree, scope: Scope): Operand {
  return evaluatorOf(tree)(scope) as Operand;
}

function stateClaim({ subject, verbs, object }: Claim, holds: boolean, scope: Scope): string {
  const value = operandOf(subject, scope);
  const other = operandOf(object, scope);
  const verb = verbs[holds ? 0 : 1];
  const against = object.type === 'literal' ? showValue(other) : `${nounOf(object)} (${showValue(other)})`;
  if (subject.type === 'literal') return `${nounOf(subject)} ${verb} ${against}`;
  const read = subject.type === 'call' && subject.args[0] ? subject.args[0] : subject;
  if (operandOf(read, scope) === undefined) {
    return `${nounOf(read)} is missing${holds && read === subject ? ', which counts as empty' : ''}`;
  }
  const found = verbs === CONTAINS && typeof value === 'string' && typeof other === 'string' ? value.indexOf(other) : 0;
  const fact = `${nounOf(subject)} is ${showValue(value, found)}`;
  if (verb === 'is') return object.type === 'literal' ? fact : `${fact}, the same as ${nounOf(object)}`;
  return verb === 'is not' ? `${fact}, not ${against}` : `${fact}, which ${verb} ${against}`;
}

/** Said only where two texts are not ordered by their characters. */
function howOrdered(tree: Tree, scope: Scope): string {
  if (tree.type !== 'compare' || tree.op === '==' || tree.op === 'in') return '';
  const [a, b] = [operandOf(tree.left, scope), operandOf(tree.right, scope)];
  const form = typeof a === 'string' && typeof b === 'string' && sharedForm(a, b);
  return form ? ` as a ${form}` : '';
}

function whyUndecided(tree: Tree, scope: Scope): string {
  if (tree.type === 'path') {
    const { error } = readPath(scope, tree.path) as Failure;
    return `${pathName(tree.path)} comes from a step that failed: ${showValue(error)}`;
  }
  const operands = childrenOf(tree);
  const cause = operands.find((operand) => evaluatorOf(operand)(scope) === UNDECIDED);
  if (cause) return reasonFor(cause, scope);
  const values = operands.map((operand) => operandOf(operand, scope));
  if (tree.type === 'call') return whyCallFails(tree, values);
  if (tree.type === 'compare' && tree.contains && isObject(values[1]))
    return `${stateKind(tree.right, values[1])}, not text or a list`;
  const { subject, verbs, object } = claimOf(tree) as Claim;
  const [value, other] = [subject, object].map((side) => operandOf(side, scope) ?? null) as [Json, Json];
  const problem = verbs === CONTAINS ? 'searched for' : 'compared with';
  const against = object.type === 'literal' ? showWithKind(other) : `${nounOf(object)} (${showWithKind(other)})`;
  return `${stateKind(subject, value)}, which can't be ${problem} ${against}`;
}

function whyCallFails({ name, args }: TreeOf<'call'>, values: Operand[]): string {
  for (const [at, kinds] of FUNCTIONS[name].takes.entries()) {
    const value = values[at];
    if (value === undefined || kinds === 'any' || kinds.includes(kindOf(value))) continue;
    return `${stateKind(args[at] as Tree, value)}, not ${kinds.map((kind) => KIND_WORDS[kind]).join(' or ')}`;
  }
  if (name === 'matches') return `${showValue(values[1])} can't be used. ${patternFault(String(values[1]))}`;
  return `${stateKind(args[0] as Tree, values[0] ?? null)}, which is not a plain number`;
}

function stateKind(subject: Tree, value: Json): string {
  return `${subject.type === 'literal' ? 'the value' : nounOf(subject)} is ${showWithKind(value)}`;
}

function showWithKind(value: Json): string {
  return value === null || typeof value === 'boolean' ? String(value) : `the ${kindOf(value)} ${showValue(value)}`;
}
