import { type Answer, Refusal, type Truth, truthOf, UNDECIDED } from '../compute/answer.ts';
import { TOO_LARGE } from '../compute/refusals.ts';
import { isObject } from '../kinds.ts';
import { FORMULA_LIMITS } from '../limits.ts';
import { ENTRY_BYTES, sizeOf } from '../size.ts';
import { nodesOf, type Tree, type TreeOf } from '../syntax/tree.ts';
import type { Json, Scope } from '../values.ts';
import { type Evaluator, Loop, OutOfSteps, passOver } from './loop.ts';

type Compile = (tree: Tree) => Evaluator;

/** Where in its list a comprehension came to an error. */
export interface Stumble {
  at: number;
  part: Tree;
}

const TOO_MUCH_WORK = new Refusal(
  `it takes more than the limit of ${FORMULA_LIMITS.steps.toLocaleString('en')} steps of work`,
);

export function compileList({ items, strict }: TreeOf<'list'>, compile: Compile): Evaluator {
  const evaluators = items.map(compile);
  const forMissing = strict ? UNDECIDED : null;
  return (scope, loop) => {
    const answers = evaluators.map((evaluate) => {
      const answer = evaluate(scope, loop);
      return answer === undefined ? forMissing : answer;
    });
    return answers.includes(UNDECIDED) ? UNDECIDED : (answers as Json[]);
  };
}

export function compileObject({ names, members }: TreeOf<'object'>, compile: Compile): Evaluator {
  const evaluators = members.map(compile);
  return (scope, loop) => {
    loop?.spend(4 * names.length);
    const entries = evaluators.map((evaluate, at) => [names[at], evaluate(scope, loop)] as const);
    if (entries.some(([, answer]) => answer === UNDECIDED)) return UNDECIDED;
    return Object.fromEntries(entries.filter(([, answer]) => answer !== undefined));
  };
}

export function compileComprehension(tree: TreeOf<'comprehension'>, compile: Compile): Evaluator {
  const readList = compile(tree.list);
  const goThrough = compileWalk(tree, compile);
  const evaluate: Evaluator = (scope, loop) => {
    const list = readList(scope, loop);
    if (!Array.isArray(list)) return list === undefined ? list : UNDECIDED;
    const made = loop ? goThrough(list, scope, loop) : withinLimit(() => goThrough(list, scope, new Loop()));
    return Array.isArray(made) ? made : UNDECIDED;
  };
  return (scope, loop) => {
    const known = loop ? undefined : scope.workedOut;
    if (known && !known.has(tree)) known.set(tree, evaluate(scope));
    return known ? known.get(tree) : evaluate(scope, loop);
  };
}

export function withinLimit<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof OutOfSteps) return TOO_MUCH_WORK;
    throw thrown;
  }
}

type Walk = (list: Json[], scope: Scope, loop: Loop) => Json[] | Stumble | Refusal;

export function compileWalk({ item, name, filter, strict }: TreeOf<'comprehension'>, compile: Compile): Walk {
  const make = compile(item);
  const test = filter && compile(filter);
  const stepsForEach = 1 + nodesOf(item).length + (filter ? nodesOf(filter).length : 0);
  const walk: Walk = (list, scope, loop) => {
    const made: Json[] = [];
    let bytes = 0;
    for (let at = 0; at < list.length; at++) {
      loop.spend(stepsForEach);
      loop.items.set(name, list[at] as Json);
      const passes = test ? truthIn(test(scope, loop), loop) : true;
      if (passes === UNDECIDED) return { at, part: filter as Tree };
      if (!passes) continue;
      const value = make(scope, loop);
      if (value === UNDECIDED || (value === undefined && strict)) return { at, part: item };
      bytes += ENTRY_BYTES + sizeOf(value);
      if (bytes > FORMULA_LIMITS.bytes) return TOO_LARGE;
      made.push(value ?? null);
    }
    loop.spend(bytes >> 5);
    return made;
  };
  return (list, scope, loop) => {
    const shadowed = loop.items.get(name);
    const made = walk(list, scope, loop);
    if (shadowed !== undefined) loop.items.set(name, shadowed);
    return made;
  };
}

/** To tell whether an object is empty takes a pass over its keys. */
export function truthIn(answer: Answer, loop: Loop | undefined): Truth {
  if (loop && answer !== UNDECIDED && isObject(answer)) loop.spend(passOver(answer));
  return truthOf(answer);
}
