import type { ValueType } from '@signalbox/graph';
import { FAILING, type Logic, ODD } from '../logic/atoms.ts';
import { type Formula, NEVER } from '../logic/formulas.ts';
import { type Case, type Cases, either, MISSING, only, type Term, UNDECIDED } from './cases.ts';
import type { SymbolicScope } from './scope.ts';
import { anyOf } from './unknowns.ts';

/** What an operation gives, if it has no error. */
export interface Result {
  cases: Cases;
  mayFail: boolean;
}

/** With the runs in which it has an error in a condition, and in a template. */
type Known = Result & { error?: Formula; failure?: Formula };

const resultsByLogic = new WeakMap<Logic, Map<string, Known>>();

/** What one operation makes of the same values is the same, at whichever step. `key` names both. */
export function shared({ logic, node, isTemplate }: SymbolicScope, key: string[], make: () => Result): Cases {
  const results = resultsByLogic.get(logic) ?? new Map<string, Known>();
  resultsByLogic.set(logic, results);
  const name = JSON.stringify(key);
  logic.budget.spend(1 + (name.length >> 6));
  const result: Known = results.get(name) ?? { ...make() };
  results.set(name, result);
  if (!result.mayFail) return result.cases;
  // In a template an error is a step's failure. In a condition it is only something that no script is sure to bring about.
  // So the one implies the other, and what a condition has worked out fails no step.
  result.error ??= logic.free(node, ODD);
  if (isTemplate) result.failure ??= logic.and(result.error, logic.free(node, FAILING));
  return either(logic, isTemplate ? (result.failure as Formula) : result.error, only(UNDECIDED), result.cases);
}

export function certain(term: Term): Result {
  return { cases: only(term), mayFail: false };
}

export function nameOfTerm(term: Term): string {
  if (term.is === 'constant') return JSON.stringify(term.value) ?? 'missing';
  if (term.is === 'unknown') return `#${term.subject.level} ${term.through.join()}`;
  return term.is === 'failure' ? `failure ${term.error.level}` : term.is;
}

export function nameOfCases(cases: Cases): string {
  return JSON.stringify(cases.map(({ when, term }) => [when, nameOfTerm(term)]));
}

/** With one case for each term, so that a long formula's cases don't multiply. */
export function merged(logic: Logic, cases: Cases): Cases {
  const byName = new Map<string, Case>();
  for (const { when, term } of cases) {
    const name = nameOfTerm(term);
    byName.set(name, { when: logic.or(byName.get(name)?.when ?? NEVER, when), term });
  }
  return [...byName.values()];
}

/** Any value of a kind. */
export function someResult(
  { logic, node }: SymbolicScope,
  type: ValueType | undefined,
  { mayFail = true, mayBeMissing = false } = {},
): Result {
  const value = anyOf(logic, node, { type });
  return { cases: mayBeMissing ? either(logic, logic.free(node, ODD), only(MISSING), value) : value, mayFail };
}
