import type { StepNode } from '@signalbox/graph';
import { PLAIN } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';

/** Adds that each of these steps has its values, as far as that leaves the runs possible. */
export function withoutBlanks({ logic, search, visits }: Model, runs: Formula, steps: Iterable<StepNode>): Formula {
  return [...steps].reduce((narrowed, step) => {
    const visit = visits.get(step);
    if (!visit) return narrowed;
    const filled = logic.without(narrowed, logic.and(visit.reach, logic.any(visit.fills.map(({ blank }) => blank))));
    return filled !== narrowed && search.isPossible(filled, PLAIN) ? filled : narrowed;
  }, runs);
}
