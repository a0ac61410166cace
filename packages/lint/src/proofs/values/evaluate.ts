import {
  type CheckFunction,
  childrenOf,
  IMPLEMENTATIONS,
  isCheckFunction,
  type Json,
  type Tree,
  type TreeOf,
} from '@signalbox/conditions';
import type { Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import {
  type Cases,
  constant,
  either,
  flatMapCases,
  isMissing,
  isSide,
  kindOfUnknown,
  only,
  type Side,
  type Truths,
  twoValued,
  UNDECIDED,
  unknown,
} from './cases.ts';
import { asText, compare, containment, relation, sampleOf, unsettled, where } from './compare.ts';
import { casesOfFormula } from './formulas.ts';
import type { SymbolicScope } from './scope.ts';

const NO_VERDICT: Truths = { yes: NEVER, no: NEVER };
const CHECKS: Tree['type'][] = ['compare', 'not', 'and', 'or'];
const TEXT_TESTS = ['startsWith', 'endsWith', 'matches'] as const;

/** The evaluator's three verdicts, for all runs at once. */
export function truthsOf(tree: Tree, at: SymbolicScope): Truths {
  const { logic } = at;
  if (tree.type === 'not') {
    const { yes, no } = truthsOf(tree.operand, at);
    return { yes: no, no: yes };
  }
  if (tree.type === 'and' || tree.type === 'or') {
    const operands = tree.operands.map((operand) => truthsOf(operand, at));
    const [yeses, noes] = [operands.map(({ yes }) => yes), operands.map(({ no }) => no)];
    return tree.type === 'and'
      ? { yes: logic.and(...yeses), no: logic.any(noes) }
      : { yes: logic.any(yeses), no: logic.and(...noes) };
  }
  if (tree.type === 'compare')
    return ofPairs(tree.left, tree.right, at, (a, b) =>
      tree.contains ? containment(logic, a, b) : compare(logic, tree.op, a, b),
    );
  const test = tree.type === 'call' ? TEXT_TESTS.find((name) => name === tree.name) : undefined;
  if (test) {
    const [text, other] = (tree as TreeOf<'call'>).args as [Tree, Tree];
    return ofPairs(text, other, at, (a, b) => testText(logic, test, a, b));
  }
  return overCases(logic, casesOf(tree, at), (side) => twoValued(logic, isFilled(logic, side)));
}

export function casesOf(tree: Tree, at: SymbolicScope): Cases {
  const { logic } = at;
  if (tree.type === 'literal') return only(constant(tree.value));
  if (tree.type === 'path') return at.read(tree.path);
  if (tree.type === 'choice') {
    const { yes, no } = truthsOf(tree.test, at);
    return either(
      logic,
      yes,
      casesOf(tree.chosen, at),
      either(logic, no, casesOf(tree.otherwise, at), only(UNDECIDED)),
    );
  }
  const name = tree.type === 'call' && isCheckFunction(tree.name) ? tree.name : undefined;
  const [argument, another] = childrenOf(tree);
  if (name && argument && !another) {
    return flatMapCases(logic, casesOf(argument, at), (term) =>
      isSide(term) ? applied(logic, name, term) : only(UNDECIDED),
    );
  }
  if (!name && !CHECKS.includes(tree.type)) return casesOfFormula(tree, at, (part) => casesOf(part, at));
  const { yes, no } = truthsOf(tree, at);
  return either(logic, yes, only(constant(true)), either(logic, no, only(constant(false)), only(UNDECIDED)));
}

function applied(logic: Logic, name: CheckFunction, side: Side): Cases {
  const sampled = IMPLEMENTATIONS[name](sampleOf(side));
  const term = typeof sampled === 'symbol' ? UNDECIDED : constant(sampled);
  if (side.is === 'constant' || name === 'exists') return only(term);
  const { subject, through } = side;
  const kind = kindOfUnknown(side);
  if (name === 'isEmpty' && term !== UNDECIDED)
    return either(logic, isFilled(logic, side), only(constant(false)), only(constant(true)));
  if (name === kind) return only(side);
  if (name === 'text') return only(asText(side));
  const seen = only(unknown(subject, [...through, name as 'len']));
  if (name === 'number' && kind === 'text') return either(logic, where(side, 'numeric', null), seen, only(UNDECIDED));
  return term === UNDECIDED ? only(term) : seen;
}

function testText(logic: Logic, test: (typeof TEXT_TESTS)[number], text: Side, other: Side): Truths {
  const sampled = IMPLEMENTATIONS[test](sampleOf(text), sampleOf(other));
  if (typeof sampled === 'symbol') return NO_VERDICT;
  if (other.is === 'unknown' && !isMissing(text)) {
    const link = text.is === 'unknown' ? relation(text, other, test) : relation(other, other, `${test} ${text.value}`);
    return unsettled(logic, link, { mayBeUndecided: test === 'matches' });
  }
  const isSettled = text.is === 'constant' || isMissing(other);
  return twoValued(logic, isSettled ? (sampled ? ALWAYS : NEVER) : where(text, test, sampleOf(other) as Json));
}

function isFilled(logic: Logic, side: Side): Formula {
  if (side.is === 'constant') {
    const { value } = side;
    return (typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : value) ? ALWAYS : NEVER;
  }
  const measure = kindOfUnknown(side) === 'number' ? side : unknown(side.subject, [...side.through, 'len']);
  return compare(logic, '==', measure, constant(0)).no;
}

function ofPairs(left: Tree, right: Tree, at: SymbolicScope, decide: (a: Side, b: Side) => Truths): Truths {
  const [lefts, rights] = [casesOf(left, at), casesOf(right, at)];
  return overCases(at.logic, lefts, (a) => overCases(at.logic, rights, (b) => decide(a, b)));
}

/** A failure, or what is already undecided, leaves the check around it undecided. */
function overCases(logic: Logic, cases: Cases, decide: (side: Side) => Truths): Truths {
  logic.budget.spend(cases.length);
  const each = cases.map(({ when, term }) => ({ when, ...(isSide(term) ? decide(term) : NO_VERDICT) }));
  return {
    yes: logic.any(each.map(({ when, yes }) => logic.and(when, yes))),
    no: logic.any(each.map(({ when, no }) => logic.and(when, no))),
  };
}
