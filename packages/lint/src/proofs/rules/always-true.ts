import { isFailureField, isFixedAtStart, isValueCheck } from '@signalbox/conditions';
import { named } from '../../words.ts';
import { ODD } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Check } from '../model/model.ts';
import { causeOf } from './cause.ts';
import { canHappen, type ProofRule, type Site, wayName } from './rule.ts';

export const alwaysTrue: ProofRule = {
  name: 'always-true',
  atCheck(sites) {
    const site = sites.find(({ visit, check }) => asksOfAnswers(check) && canHappen(visit, [check.decided], ODD));
    if (!site || sites.some((each) => canHappen(each.visit, [failsIn(each)], ODD))) return undefined;
    const { visit, check } = site;
    const cause = causeOf(site, visit.logic.not(check.passes), ODD) ?? 'every value meets it';
    const subject = check.link ? `The condition on ${wayName(check)}` : `The condition of ${named(visit.step)}`;
    return {
      at: check.at,
      place: check.place,
      message: `${subject} passes whenever nothing has failed, so it decides nothing: ${cause}.`,
    };
  },
};

/** One that looks for a failure is there for the very runs that this rule leaves out. */
function asksOfAnswers({ condition, reads }: Check): boolean {
  return (
    condition !== undefined &&
    isValueCheck(condition) &&
    !reads.some(({ path }) => !isFixedAtStart(path) && path.keys.some(isFailureField))
  );
}

/** The last case in a line may name what is left, so it is judged as if nothing stood before it. */
function failsIn({ visit, check }: Site): Formula {
  const isLast = check.line?.findLast(({ condition, link }) => condition && link?.kind === check.link?.kind) === check;
  return visit.logic.without(isLast ? check.offered : check.decided, check.passes);
}
