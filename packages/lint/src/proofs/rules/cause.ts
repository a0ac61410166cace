import { describeCheck, isValueCheck, pathName, showValue } from '@signalbox/conditions';
import { named } from '../../words.ts';
import type { Oddness } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Visit } from '../model/visit.ts';
import { isMissing, isSide } from '../values/cases.ts';
import type { Site } from './rule.ts';

const STEPS_LOOKED_BACK = 30;
const EXPLAINING_BUDGET = 20_000;
const VALUES_LISTED = 6;
const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Why no run that reaches the check is in `formula`, or nothing where the condition alone says so. */
export function causeOf(site: Site, formula: Formula, allowed: Oddness): string | undefined {
  const { search } = site.visit.model;
  if (!search.isPossible(formula, allowed)) return knownValues(site) ?? soleMarker(site);
  const earlier = site.visit.logic.budget.within(EXPLAINING_BUDGET, () => earlierCondition(site, formula, allowed));
  return earlier ?? knownValues(site) ?? 'the conditions on the way here leave no other case';
}

function earlierCondition({ visit, check }: Site, formula: Formula, allowed: Oddness): string | undefined {
  const { logic, search } = visit.model;
  for (const earlier of [visit, ...visitsBefore(visit)]) {
    for (const { condition, passes, decided, line } of earlier.checks) {
      if (!condition || !isValueCheck(condition) || (passes === check.passes && earlier === visit)) continue;
      if (earlier === visit && line !== check.line && decided === check.decided) continue;
      for (const [how, given] of [
        ['always', passes],
        ['never', logic.not(passes)],
      ] as const) {
        if (search.isPossible(logic.and(formula, given), allowed)) continue;
        if (!search.isPossible(logic.without(logic.and(check.decided, visit.reach), given), allowed)) {
          return `after the check at ${named(earlier.step)}, ‘${describeCheck(condition)}’ is ${how} true here`;
        }
      }
    }
  }
  return undefined;
}

/** Nearest first. */
function visitsBefore({ node, model }: Visit): Visit[] {
  const before = new Set([node]);
  for (const { incoming } of before) {
    for (const link of incoming) if (!link.loopsBack && before.size <= STEPS_LOOKED_BACK) before.add(link.from);
  }
  return [...before].slice(1).flatMap((each) => model.visits.get(each) ?? []);
}

function knownValues({ check }: Site): string | undefined {
  for (const { path, cases } of check.reads) {
    const terms = cases
      .map(({ term }) => term)
      .filter(isSide)
      .sort((a, b) => Number(isMissing(a)) - Number(isMissing(b)));
    const values = new Set(terms.flatMap((term) => (term.is === 'constant' ? showValue(term.value) : [])));
    if (terms.some((term) => term.is === 'unknown') || values.size === 0 || values.size > VALUES_LISTED) continue;
    return `${pathName(path)} ${values.size === 1 ? 'is always' : 'can only be'} ${alternatives.format(values)} here`;
  }
  return undefined;
}

function soleMarker({ check }: Site): string | undefined {
  const marked = check.reads.find(({ cases }) =>
    cases.some(({ term }) => term.is === 'unknown' && term.subject.givens.length > 1),
  );
  return marked && `${pathName(marked.path)} holds exactly one of its markers`;
}
