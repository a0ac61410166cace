import type { Tree, TreeOf } from '../syntax/tree.ts';
import type { Json, Scope } from '../values.ts';
import { type Answer, type Operand, type Truth, truthOf, UNDECIDED } from './answer.ts';
import { COMPARISONS, isContainedIn } from './comparisons.ts';
import { IMPLEMENTATIONS } from './functions.ts';
import { compilePath, interned } from './read.ts';

export type Evaluator = (scope: Scope) => Answer;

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
      return compileList(tree.items.map(evaluatorOf));
    case 'path':
      return compilePath(tree.path);
    case 'call':
      return compileOperation(IMPLEMENTATIONS[tree.name], tree.args);
    case 'compare':
      return compileComparison(tree);
    case 'not':
      return compileNot(evaluatorOf(tree.operand));
    default:
      return compileJunction(tree.operands.map(evaluatorOf), tree.type === 'or');
  }
}

function compileList(items: Evaluator[]): Evaluator {
  return (scope) => {
    const answers = items.map((item) => item(scope) ?? null);
    return answers.includes(UNDECIDED) ? UNDECIDED : (answers as Json[]);
  };
}

/** Equality with a literal of the same kind is most of what policies do, so it takes no further call. */
function compileComparison({ op, left, right, contains }: TreeOf<'compare'>): Evaluator {
  const compare = contains ? isContainedIn : COMPARISONS[op];
  if (op !== '==' || right.type !== 'literal' || typeof right.value !== 'string')
    return compileOperation(compare, [left, right]);
  const read = evaluatorOf(left);
  const text = interned(right.value);
  return (scope) => {
    const value = read(scope);
    if (typeof value === 'string') return value === text;
    return value === UNDECIDED ? value : compare(value, text);
  };
}

function compileOperation(apply: (a: Operand, b: Operand) => Answer, [left, right]: Tree[]): Evaluator {
  const first = evaluatorOf(left as Tree);
  if (!right || right.type === 'literal') {
    const constant = right?.value;
    return (scope) => {
      const a = first(scope);
      return a === UNDECIDED ? a : apply(a, constant);
    };
  }
  const second = evaluatorOf(right);
  return (scope) => {
    const a = first(scope);
    const b = second(scope);
    return a === UNDECIDED || b === UNDECIDED ? UNDECIDED : apply(a, b);
  };
}

function compileNot(operand: Evaluator): Evaluator {
  return (scope) => {
    const truth = truthOf(operand(scope));
    return truth === UNDECIDED ? truth : !truth;
  };
}

/** `settledBy` is the truth that decides the whole: false for `and`, true for `or`. */
function compileJunction(operands: Evaluator[], settledBy: boolean): Evaluator {
  return (scope) => {
    let result: Truth = !settledBy;
    for (let at = 0; at < operands.length; at++) {
      const truth = truthOf((operands[at] as Evaluator)(scope));
      if (truth === settledBy) return truth;
      if (truth === UNDECIDED) result = truth;
    }
    return result;
  };
}
