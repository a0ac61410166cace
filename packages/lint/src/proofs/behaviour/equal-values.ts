import { type Path, readsOf, readsOfTemplate } from '@signalbox/conditions';
import { formulasOf, type Step, templatesOf } from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { Visit } from '../model/visit.ts';
import type { Cases, Term } from '../values/cases.ts';
import { nameOfTerm } from '../values/results.ts';
import { type Both, mapBoth } from './pair.ts';

/** The runs in which two values may not be the same, to the letter. */
export function whereUnequal(logic: Logic, [ones, others]: Both<Cases>): Formula {
  if (ones === others) return NEVER;
  logic.budget.spend(ones.length * others.length);
  return logic.any(
    ones.flatMap((one) =>
      others.map((other) => {
        const both = logic.and(one.when, other.when);
        return both === NEVER ? NEVER : logic.and(both, whereTermsUnequal(logic, [one.term, other.term]));
      }),
    ),
  );
}

function whereTermsUnequal(logic: Logic, terms: Both<Term>): Formula {
  if (nameOfTerm(terms[0]) === nameOfTerm(terms[1])) return NEVER;
  const [ones, others] = mapBoth(terms, (term) =>
    term.is === 'unknown' && term.subject.closed && term.through.length === 0 ? [...term.subject.members] : undefined,
  );
  if (!ones || ones.length !== others?.length) return ALWAYS;
  return logic.any(
    ones.map(([key, cases], place) => {
      const [otherKey, otherCases = []] = others[place] ?? [];
      return key === otherKey ? whereUnequal(logic, [cases, otherCases]) : ALWAYS;
    }),
  );
}

/** The runs in which the step's templates and formulas, which are the same in both versions, may read other values. */
export function whereReadsUnequal(step: Step, visits: Both<Visit>): Formula {
  const { logic } = visits[0];
  const entered = mapBoth(visits, ({ model, node, entrance }) => new Visit(model, node, entrance));
  const unequalAt = (path: Path): Formula =>
    whereUnequal(
      logic,
      mapBoth(entered, (visit) => visit.read(path)),
    );
  const reads = [
    ...templatesOf(step).flatMap(({ text }) => readsOfTemplate(text)),
    ...formulasOf(step).flatMap(({ formula }) => readsOf({ expression: formula })),
  ];
  return logic.any(reads.map(({ path }) => unequalAt(path)));
}
