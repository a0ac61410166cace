import { type Answer, type Operand, type Outcome, Refusal, type Truth, UNDECIDED } from '../compute/answer.ts';
import { applyFunction } from '../compute/apply.ts';
import { IMPLEMENTATIONS } from '../compute/checks.ts';
import { COMPARISONS, isContainedIn } from '../compute/comparisons.ts';
import { lookUp, operate } from '../compute/operators.ts';
import { timeAt } from '../compute/times.ts';
import { isCheckFunction } from '../syntax/functions.ts';
import type { Arithmetic, Tree, TreeOf } from '../syntax/tree.ts';
import { compileComprehension, compileList, compileObject, truthIn } from './building.ts';
import { type Cost, costOfCall, costOfComparison, type Evaluator, passOver } from './loop.ts';
import { compilePath, interned } from './read.ts';

const evaluators = new WeakMap<Tree, Evaluator>();

/** The closure that works out a node. Each is made once, so explaining a verdict can ask any node again cheaply. */
export function evaluatorOf(tree: Tree): Evaluator {
  let evaluator = evaluators.get(tree);
  if (!evaluator) {
    evaluator = compile(tree);
    evaluators.set(tree, evaluator);
  }
  return evaluator;
}

function compile(tree: Tree): Evaluator {
  switch (tree.type) {
    case 'literal':
      return () => tree.value;
    case 'list':
      return compileList(tree, evaluatorOf);
    case 'comprehension':
      return compileComprehension(tree, evaluatorOf);
    case 'object':
      return compileObject(tree, evaluatorOf);
    case 'path':
      return compilePath(tree.path);
    case 'variable':
      return compileVariable(tree);
    case 'lookup':
      return compileFold([tree.holder, ...tree.keys], lookUp);
    case 'arithmetic':
      return compileFold(tree.terms, (a, b, at) => operate(tree.operators[at] as Arithmetic, a, b), passOver);
    case 'negative':
      return compileFold([{ type: 'literal', value: 0 }, tree.operand], (a, b) => operate('-', a, b), passOver);
    case 'choice':
      return compileChoice(tree);
    case 'call':
      return compileCall(tree);
    case 'compare':
      return compileComparison(tree);
    case 'not':
      return compileNot(evaluatorOf(tree.operand));
    default:
      return compileJunction(tree.operands.map(evaluatorOf), tree.type === 'or');
  }
}

function answerOf(outcome: Outcome): Answer {
  return outcome instanceof Refusal ? UNDECIDED : outcome;
}

function compileVariable({ name, keys }: TreeOf<'variable'>): Evaluator {
  return (_, loop) => {
    let value = loop?.items.get(name);
    for (const key of keys) value = lookUp(value, key) as Operand;
    return value;
  };
}

/** From left to right. `at` counts the operations, and `steps` is what one costs for each of its two values. */
function compileFold(
  parts: Tree[],
  combine: (a: Operand, b: Operand, at: number) => Outcome,
  steps?: (value: Operand) => number,
): Evaluator {
  const [first, ...rest] = parts.map(evaluatorOf) as [Evaluator, ...Evaluator[]];
  return (scope, loop) => {
    let result = first(scope, loop);
    for (let at = 0; at < rest.length && result !== UNDECIDED; at++) {
      const next = (rest[at] as Evaluator)(scope, loop);
      if (next === UNDECIDED) return next;
      if (steps) loop?.spend(steps(result) + steps(next));
      result = answerOf(combine(result, next, at));
    }
    return result;
  };
}

function compileChoice(tree: TreeOf<'choice'>): Evaluator {
  const [test, chosen, otherwise] = [evaluatorOf(tree.test), evaluatorOf(tree.chosen), evaluatorOf(tree.otherwise)];
  return (scope, loop) => {
    const truth = truthIn(test(scope, loop), loop);
    return truth === UNDECIDED ? truth : (truth ? chosen : otherwise)(scope, loop);
  };
}

function compileCall({ name, args }: TreeOf<'call'>): Evaluator {
  const cost = costOfCall(name);
  if (isCheckFunction(name)) return compileOperation(IMPLEMENTATIONS[name], args, cost);
  if (name === 'now') return compileNow();
  const operands = args.map(evaluatorOf);
  if (name === 'coalesce') return compileCoalesce(operands);
  return (scope, loop) => {
    const values = operands.map((operand) => operand(scope, loop));
    if (values.includes(UNDECIDED)) return UNDECIDED;
    loop?.spend(cost(values as Operand[]));
    const answer = answerOf(applyFunction(name, values as Operand[]));
    if (answer !== UNDECIDED) loop?.spend(passOver(answer));
    return answer;
  };
}

function compileNow(): Evaluator {
  return ({ now }, loop) => {
    loop?.spend(50);
    return now === undefined ? now : answerOf(timeAt(now));
  };
}

function compileCoalesce(operands: Evaluator[]): Evaluator {
  return (scope, loop) => {
    for (const operand of operands) {
      const answer = operand(scope, loop);
      if (answer !== undefined && answer !== null) return answer;
    }
    return undefined;
  };
}

/** Equality with a literal of the same kind is most of what policies do, so it takes no further call. */
function compileComparison({ op, left, right, contains }: TreeOf<'compare'>): Evaluator {
  const compare = contains ? isContainedIn : COMPARISONS[op];
  if (op !== '==' || right.type !== 'literal' || typeof right.value !== 'string')
    return compileOperation(compare, [left, right], costOfComparison(op));
  const read = evaluatorOf(left);
  const text = interned(right.value);
  return (scope, loop) => {
    const value = read(scope, loop);
    if (typeof value === 'string') return value === text;
    return value === UNDECIDED ? value : compare(value, text);
  };
}

function compileOperation(apply: (a: Operand, b: Operand) => Answer, [left, right]: Tree[], cost: Cost): Evaluator {
  const first = evaluatorOf(left as Tree);
  if (!right || right.type === 'literal') {
    const constant = right?.value;
    return (scope, loop) => {
      const a = first(scope, loop);
      if (a === UNDECIDED) return a;
      loop?.spend(cost([a, constant]));
      return apply(a, constant);
    };
  }
  const second = evaluatorOf(right);
  return (scope, loop) => {
    const a = first(scope, loop);
    const b = second(scope, loop);
    if (a === UNDECIDED || b === UNDECIDED) return UNDECIDED;
    loop?.spend(cost([a, b]));
    return apply(a, b);
  };
}

function compileNot(operand: Evaluator): Evaluator {
  return (scope, loop) => {
    const truth = truthIn(operand(scope, loop), loop);
    return truth === UNDECIDED ? truth : !truth;
  };
}

/** `settledBy` is the truth that decides the whole: false for `and`, true for `or`. */
function compileJunction(operands: Evaluator[], settledBy: boolean): Evaluator {
  return (scope, loop) => {
    let result: Truth = !settledBy;
    for (let at = 0; at < operands.length; at++) {
      const answer = (operands[at] as Evaluator)(scope, loop);
      const truth = typeof answer === 'boolean' ? answer : truthIn(answer, loop);
      if (truth === settledBy) return truth;
      if (truth === UNDECIDED) result = truth;
    }
    return result;
  };
}
