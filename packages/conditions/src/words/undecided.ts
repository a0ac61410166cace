import { type Operand, type Outcome, Refusal, UNDECIDED } from '../compute/answer.ts';
import { applyFunction, type PlainFunction } from '../compute/apply.ts';
import { lookUp, operate } from '../compute/operators.ts';
import { patternFault } from '../compute/patterns.ts';
import { compileWalk, type Stumble, withinLimit } from '../decide/building.ts';
import { evaluatorOf } from '../decide/evaluate.ts';
import { Loop } from '../decide/loop.ts';
import { isObject, KIND_WORDS, kindOf } from '../kinds.ts';
import { readPath } from '../scope.ts';
import { pathName, showValue, showWithKind } from '../show.ts';
import { isCheckFunction, kindsTaken } from '../syntax/functions.ts';
import { type Arithmetic, childrenOf, type Tree, type TreeOf } from '../syntax/tree.ts';
import type { Failure, Json } from '../values.ts';
import { type Claim, CONTAINS, claimOf, nounOf } from './claim.ts';
import type { Working } from './working.ts';

type Explain = (tree: Tree, working: Working) => string;

const NO_MISSING_ITEM = "is missing, and a list can't hold a missing value";

/** Which part of a tree has an error, and with which values. `explain` takes over for a part inside it. */
export function whyUndecided(tree: Tree, working: Working, explain: Explain): string {
  if (tree.type === 'path') {
    const { error, errorStatus } = readPath(working.scope, tree.path) as Failure;
    const hint =
      errorStatus !== undefined && tree.path.keys.at(-1) === 'status' ? `, with errorStatus ${errorStatus}` : '';
    return `${pathName(tree.path)} comes from a step that failed${hint}: ${showValue(error)}`;
  }
  const parts = tree.type === 'comprehension' ? [tree.list] : childrenOf(tree);
  const cause = parts.find((part) => working.answerOf(part) === UNDECIDED);
  if (cause) return explain(cause, working);
  const values = parts.map((part) => working.valueOf(part));
  switch (tree.type) {
    case 'list':
      return `${nounOf(parts[values.indexOf(undefined)] as Tree)} ${NO_MISSING_ITEM}`;
    case 'comprehension':
      return whyWalkFails(tree, values[0] as Json, working, explain);
    case 'lookup':
      return `in ${nounOf(tree)}, ${firstRefusal(values, lookUp).refusal.why}`;
    case 'arithmetic':
      return whyArithmeticFails(tree, values);
    case 'negative':
      return `${stateKind(tree.operand, values[0] as Json)}, not a number`;
    case 'call':
      return whyCallFails(tree, values);
    default:
      return whyComparisonFails(tree as TreeOf<'compare'>, working);
  }
}

function whyWalkFails(tree: TreeOf<'comprehension'>, list: Json, working: Working, explain: Explain): string {
  if (!Array.isArray(list)) return `${stateKind(tree.list, list)}, not a list`;
  const made = withinLimit(() => compileWalk(tree, evaluatorOf)(list, working.scope, new Loop(working.items)));
  if (made instanceof Refusal) return `in ${nounOf(tree)}, ${made.why}`;
  const { at, part } = made as Stumble;
  const within = working.withItem(tree.name, list[at] as Json);
  const why = within.answerOf(part) === undefined ? `${nounOf(part)} ${NO_MISSING_ITEM}` : explain(part, within);
  return `for item [${at}] of ${nounOf(tree.list)}, ${why}`;
}

/** Goes from left to right to the operation that fails. `at` counts the operations. */
function firstRefusal(
  values: Operand[],
  combine: (a: Operand, b: Operand, at: number) => Outcome,
): { refusal: Refusal; at: number; left: Operand } {
  let left = values[0];
  for (let at = 0; ; at++) {
    const outcome = combine(left, values[at + 1], at);
    if (outcome instanceof Refusal) return { refusal: outcome, at, left };
    left = outcome;
  }
}

function whyArithmeticFails(tree: TreeOf<'arithmetic'>, values: Operand[]): string {
  const { terms, operators } = tree;
  const { refusal, at, left } = firstRefusal(values, (a, b, at) => operate(operators[at] as Arithmetic, a, b));
  const upTo = (count: number): Tree =>
    count === 1
      ? (terms[0] as Tree)
      : { ...tree, terms: terms.slice(0, count), operators: operators.slice(0, count - 1) };
  return refused(upTo(at + 2), refusal, [upTo(at + 1), terms[at + 1] as Tree], [left, values[at + 1]]);
}

function whyCallFails(tree: TreeOf<'call'>, values: Operand[]): string {
  const { name, args } = tree;
  for (const [at, value] of values.entries()) {
    const kinds = kindsTaken(name, at);
    if (value === undefined || !kinds || kinds.includes(kindOf(value))) continue;
    const needed = kinds.map((kind) => KIND_WORDS[kind]).join(' or ');
    return `${isCheckFunction(name) ? '' : `in ${nounOf(tree)}, `}${stateKind(args[at] as Tree, value)}, not ${needed}`;
  }
  if (name === 'matches') return `${showValue(values[1])} can't be used. ${patternFault(String(values[1]))}`;
  if (name === 'number') return `${stateKind(args[0] as Tree, values[0] ?? null)}, which is not a plain number`;
  if (name === 'now') return 'the time is not within the years 0000 to 9999';
  return refused(tree, applyFunction(name as PlainFunction, values) as Refusal, args, values);
}

/** "in total ÷ count, nothing can be divided by zero (total is the number 9, count is the number 0)". */
function refused(tree: Tree, { why }: Refusal, parts: Tree[], values: Operand[]): string {
  const met = parts.flatMap((part, at) => (part.type === 'literal' ? [] : stateKind(part, values[at] as Json)));
  return `in ${nounOf(tree)}, ${why}${met.length > 0 ? ` (${met.slice(0, 4).join(', ')})` : ''}`;
}

function whyComparisonFails(tree: TreeOf<'compare'>, working: Working): string {
  const holder = working.valueOf(tree.right);
  if (tree.contains && isObject(holder)) return `${stateKind(tree.right, holder)}, not text or a list`;
  const { subject, verbs, object } = claimOf(tree) as Claim;
  const [value, other] = [subject, object].map((side) => working.valueOf(side) ?? null) as [Json, Json];
  const problem = verbs === CONTAINS ? 'searched for' : 'compared with';
  const against = object.type === 'literal' ? showWithKind(other) : `${nounOf(object)} (${showWithKind(other)})`;
  return `${stateKind(subject, value)}, which can't be ${problem} ${against}`;
}

function stateKind(subject: Tree, value: Json): string {
  return `${subject.type === 'literal' ? 'the value' : nounOf(subject)} is ${showWithKind(value)}`;
}
