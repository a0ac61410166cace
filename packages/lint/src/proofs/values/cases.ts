import type { Json } from '@signalbox/conditions';
import type { Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import type { Transform } from './facts.ts';
import type { Subject } from './subject.ts';

export type Constant = { is: 'constant'; value: Json | undefined };
export type Unknown = { is: 'unknown'; subject: Subject; through: Transform[] };
export type Side = Constant | Unknown;
export type Term = Constant | Unknown | { is: 'failure'; error: Subject } | { is: 'undecided' };

export interface Case {
  when: Formula;
  term: Term;
}

/** What a value is in each run. Among the runs that read it, exactly one case holds. */
export type Cases = Case[];

/** The runs in which a condition is true, and those in which it is false. In the rest it is undecided. */
export interface Truths {
  yes: Formula;
  no: Formula;
}

export const MISSING: Constant = { is: 'constant', value: undefined };
export const UNDECIDED: Term = { is: 'undecided' };

export function constant(value: Json | undefined): Constant {
  return value === undefined ? MISSING : { is: 'constant', value };
}

export function unknown(subject: Subject, through: Transform[] = []): Unknown {
  return { is: 'unknown', subject, through };
}

export function only(term: Term): Cases {
  return [{ when: ALWAYS, term }];
}

export function isMissing(term: Term): boolean {
  return term.is === 'constant' && term.value === undefined;
}

export function isSide(term: Term): term is Side {
  return term.is === 'constant' || term.is === 'unknown';
}

export function kindOfUnknown({ subject, through }: Unknown): Subject['kind'] {
  const transform = through.at(-1);
  return transform === 'len' || transform === 'number' ? 'number' : subject.kind;
}

export function restricted<Each extends Case>(logic: Logic, cases: Each[], to: Formula): Each[] {
  logic.budget.spend(cases.length);
  return cases.map((each) => ({ ...each, when: logic.and(to, each.when) })).filter(({ when }) => when !== NEVER);
}

/** `then` in the runs of `test`, and `otherwise` in the rest. */
export function either<Each extends Case>(logic: Logic, test: Formula, then: Each[], otherwise: Each[]): Each[] {
  return [...restricted(logic, otherwise, logic.not(test)), ...restricted(logic, then, test)];
}

export function flatMapCases(logic: Logic, cases: Cases, change: (term: Term) => Cases): Cases {
  return cases.flatMap(({ when, term }) => restricted(logic, change(term), when));
}

export function whereTerm(logic: Logic, cases: Cases, test: (term: Term) => boolean): Formula {
  return logic.any(cases.filter(({ term }) => test(term)).map(({ when }) => when));
}

export function twoValued(logic: Logic, yes: Formula): Truths {
  return { yes, no: logic.not(yes) };
}
