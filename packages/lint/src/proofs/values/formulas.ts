import {
  type Arithmetic,
  calculate,
  compileFormulaTree,
  FUNCTIONS,
  type FunctionName,
  isClock,
  type Json,
  type Kind,
  kindOf,
  kindsTaken,
  nodesOf,
  type PathKey,
  printTree,
  sizeOf,
  type Tree,
  type TreeOf,
} from '@signalbox/conditions';
import type { StepNode, ValueType } from '@signalbox/graph';
import type { Formula } from '../logic/formulas.ts';
import {
  type Cases,
  constant,
  either,
  flatMapCases,
  isMissing,
  isSide,
  MISSING,
  only,
  type Side,
  type Term,
  UNDECIDED,
  unknown,
  whereTerm,
} from './cases.ts';
import { sampleOf } from './compare.ts';
import { following } from './following.ts';
import { certain, merged, nameOfCases, nameOfTerm, type Result, shared, someResult } from './results.ts';
import type { SymbolicScope } from './scope.ts';
import { Subject } from './subject.ts';
import { descend } from './unknowns.ts';

/** Only `min` and `max` take more. Their cases multiply, so those are not gone through. */
const MOST_ARGUMENTS = 4;

type CasesOf = (part: Tree) => Cases;

/** What a part of a formula that is no check comes to. */
export function casesOfFormula(tree: Tree, at: SymbolicScope, casesOf: CasesOf): Cases {
  const { logic } = at;
  switch (tree.type) {
    case 'arithmetic':
      return tree.terms
        .map(casesOf)
        .reduce((left, right, place) => calculated(tree.operators[place - 1] as Arithmetic, left, right, at));
    case 'negative':
      return calculated('-', only(constant(0)), casesOf(tree.operand), at);
    case 'lookup':
      return tree.keys
        .map(casesOf)
        .reduce((holder, key) => applied([holder, key], at, (sides) => lookedUp(sides, at)), casesOf(tree.holder));
    case 'call':
      if (tree.name === 'now') return clockAt(at);
      if (tree.name !== 'coalesce' && tree.args.length > MOST_ARGUMENTS) return ofMany(tree, at, casesOf);
      if (tree.name !== 'coalesce') return applied(tree.args.map(casesOf), at, (sides) => called(tree.name, sides, at));
      return tree.args
        .map(casesOf)
        .reduceRight((rest, first) => either(logic, whereTerm(logic, first, isNothing), rest, first), only(MISSING));
    case 'comprehension':
      return applied([casesOf(tree.list)], at, ([list]) => walked(tree, list as Side, at));
    case 'list':
    case 'object':
      return built(tree, at, casesOf);
    default:
      throw new Error(`A ${tree.type} is not worked out here.`);
  }
}

const isNothing = (term: Term): boolean => term.is === 'constant' && (term.value ?? null) === null;
const kindOfSide = (side: Side): Kind => kindOf(sampleOf(side) as Json);

const isNoNumber = (term: Term): boolean => !isSide(term) || typeof sampleOf(term) !== 'number';

function whereSome(operands: Cases[], { logic }: SymbolicScope, test: (term: Term) => boolean): Formula {
  return logic.any(operands.map((cases) => whereTerm(logic, cases, test)));
}

/** An error in an operand comes first, then a missing one. */
function unlessLacking(operands: Cases[], at: SymbolicScope, result: Cases): Cases {
  const { logic } = at;
  const present = either(logic, whereSome(operands, at, isMissing), only(MISSING), result);
  return merged(
    logic,
    either(
      logic,
      whereSome(operands, at, (term) => !isSide(term)),
      only(UNDECIDED),
      present,
    ),
  );
}

/** `work` is given each set of values that the operands can have. */
function applied(operands: Cases[], at: SymbolicScope, work: (sides: Side[]) => Cases): Cases {
  const from = (sides: Side[]): Cases => {
    const next = operands[sides.length];
    if (!next) return work(sides);
    const rest = (term: Term): Cases => (isSide(term) && !isMissing(term) ? from([...sides, term]) : []);
    return merged(at.logic, flatMapCases(at.logic, next, rest));
  };
  return unlessLacking(operands, at, from([]));
}

const SMALL_BYTES = 1000;

/** By the engine itself, where all the operands are constants and the result is small. */
function folded(sides: Side[], { logic }: SymbolicScope, treeOf: (operands: Tree[]) => Tree): Result | undefined {
  const operands = sides.flatMap((side): Tree[] =>
    side.is === 'constant' ? [{ type: 'literal', value: side.value as Json }] : [],
  );
  if (operands.length < sides.length) return undefined;
  const { value, error } = compileFormulaTree(treeOf(operands))({
    input: undefined,
    previous: undefined,
    stm: new Map(),
  });
  logic.budget.spend(10 + (sizeOf(value) >> 4));
  if (error) return certain(UNDECIDED);
  return sizeOf(value) <= SMALL_BYTES ? certain(constant(value)) : undefined;
}

function calculated(operator: Arithmetic, left: Cases, right: Cases, at: SymbolicScope): Cases {
  const kinds: Kind[] = operator === '+' ? ['number', 'text', 'list'] : ['number'];
  return applied([left, right], at, (sides) => {
    const [a, b] = sides as [Side, Side];
    const kind = kindOfSide(a);
    if (kind !== kindOfSide(b) || !kinds.includes(kind)) return only(UNDECIDED);
    return shared(
      at,
      [operator, ...sides.map(nameOfTerm)],
      () =>
        folded(sides, at, (terms) => ({ type: 'arithmetic', terms, operators: [operator] })) ??
        (kind === 'number' ? withConstant(operator, a, b, at) : undefined) ??
        someResult(at, kind as ValueType),
    );
  });
}

function withConstant(operator: Arithmetic, a: Side, b: Side, at: SymbolicScope): Result | undefined {
  const [source, fixed] = a.is === 'unknown' ? [a, b] : [b, a];
  if (source.is !== 'unknown' || fixed.is !== 'constant') return undefined;
  const number = fixed.value as number;
  if (operator === '/' || operator === '%') {
    if (fixed === b && number === 0) return certain(UNDECIDED);
    if (fixed === a) return undefined;
    if (operator === '%') return someResult(at, 'number', { mayFail: false });
  }
  const by = (other: number): number =>
    fixed === b ? calculate(operator, other, number) : calculate(operator, number, other);
  const result = following(at.logic, source, by);
  if (!result) return undefined;
  const mayOverflow =
    source.through.at(-1) === 'len'
      ? !Number.isFinite(by(2 ** 53))
      : ![Number.MAX_VALUE, -Number.MAX_VALUE].map(by).every(Number.isFinite);
  return { cases: only(result), mayFail: mayOverflow };
}

function lookedUp(sides: Side[], at: SymbolicScope): Cases {
  const [holder, key] = sides as [Side, Side];
  const kind = kindOfSide(key);
  if (kind !== 'text' && kind !== 'number') return only(UNDECIDED);
  const fixed = key.is === 'constant' ? key.value : undefined;
  const isPlain = typeof fixed === 'string' || (Number.isSafeInteger(fixed) && (fixed as number) >= 0);
  if (isPlain) return descend(at.logic, only(holder), [fixed as PathKey]);
  return shared(
    at,
    ['[]', ...sides.map(nameOfTerm)],
    () =>
      folded(sides, at, ([holder, ...keys]) => ({ type: 'lookup', holder: holder as Tree, keys })) ??
      someResult(at, undefined, { mayBeMissing: true, mayFail: kind === 'number' && !Number.isInteger(fixed) }),
  );
}

function called(name: FunctionName, sides: Side[], at: SymbolicScope): Cases {
  const kinds = sides.map(kindOfSide);
  if (kinds.some((kind, place) => kindsTaken(name, place)?.includes(kind) === false)) return only(UNDECIDED);
  const gives = name === 'slice' ? kinds[0] : FUNCTIONS[name].gives;
  return shared(
    at,
    [name, ...sides.map(nameOfTerm)],
    () =>
      folded(sides, at, (args) => ({ type: 'call', name, args })) ??
      someResult(at, gives as ValueType | undefined, {
        mayFail: !FUNCTIONS[name].neverFails,
        mayBeMissing: FUNCTIONS[name].mayBeMissing,
      }),
  );
}

function ofMany({ name, args }: TreeOf<'call'>, at: SymbolicScope, casesOf: CasesOf): Cases {
  const operands = args.map(casesOf);
  const result = shared(at, [name, ...operands.map(nameOfCases)], () => someResult(at, 'number'));
  return unlessLacking(operands, at, either(at.logic, whereSome(operands, at, isNoNumber), only(UNDECIDED), result));
}

function walked(tree: TreeOf<'comprehension'>, list: Side, at: SymbolicScope): Cases {
  if (kindOfSide(list) !== 'list') return only(UNDECIDED);
  const met = nodesOf(tree).flatMap((node) =>
    node.type === 'path' ? [at.read(node.path)] : isClock(node) ? [clockAt(at)] : [],
  );
  return shared(at, [printTree(tree), String(tree.strict), ...met.map(nameOfCases)], () => someResult(at, 'list'));
}

function built(tree: TreeOf<'list' | 'object'>, at: SymbolicScope, casesOf: CasesOf): Cases {
  const { logic, node } = at;
  const parts = (tree.type === 'list' ? tree.items : tree.members).map(casesOf);
  const isError = (term: Term): boolean =>
    !isSide(term) || (tree.type === 'list' && tree.strict === true && isMissing(term));
  const value = shared(
    at,
    [tree.type, ...(tree.type === 'object' ? tree.names : []), ...parts.map(nameOfCases)],
    () => {
      if (tree.type === 'list') return someResult(at, 'list', { mayFail: false });
      const members = new Map(tree.names.map((name, place) => [name, parts[place] as Cases]));
      return certain(unknown(new Subject(logic, { kind: 'object', owner: node, members })));
    },
  );
  return either(logic, logic.any(parts.map((cases) => whereTerm(logic, cases, isError))), only(UNDECIDED), value);
}

const clocks = new WeakMap<object, { logic: object; time: Cases }>();

function clockAt(at: SymbolicScope): Cases {
  const known = clocks.get(at.moment ?? at);
  if (known?.logic === at.logic) return known.time;
  const anyTime = (): Cases => someResult(at, 'text').cases;
  const time = at.occasion ? at.logic.named(() => ['now', at.occasion, idsUpTo(at.node)], anyTime) : anyTime();
  clocks.set(at.moment ?? at, { logic: at.logic, time });
  return time;
}

/** The step and those that lead to it. Its time is the latest of theirs. */
function idsUpTo(node: StepNode): string[] {
  const reached = new Set([node]);
  for (const { incoming, parent } of reached) {
    for (const { from } of incoming) reached.add(from);
    if (parent) reached.add(parent);
  }
  return [node.step.id, ...[...reached].map(({ step }) => step.id).sort()];
}
