import { type Kind, kindOf } from '@signalbox/conditions';
import { FILE_FIELDS } from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import { type Cases, type Term, whereTerm } from './cases.ts';
import { descend } from './unknowns.ts';

/** The runs in which a value is neither a file nor a list, so that a witness can steer clear of them. */
export function whereNoFile(logic: Logic, cases: Cases): Formula {
  const lacks = Object.entries(FILE_FIELDS)
    .filter(([, { required }]) => required)
    .map(([name, { type }]) => whereTerm(logic, descend(logic, cases, [name]), (term) => kindOfTerm(term) !== type));
  return logic.without(
    logic.any(lacks),
    whereTerm(logic, cases, (term) => kindOfTerm(term) === 'list'),
  );
}

function kindOfTerm(term: Term): Kind | undefined {
  if (term.is === 'unknown') return term.subject.kind;
  return term.is === 'constant' && term.value !== undefined ? kindOf(term.value) : undefined;
}
