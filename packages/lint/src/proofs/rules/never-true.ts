import { named } from '../../words.ts';
import { FAILING } from '../logic/atoms.ts';
import { causeOf } from './cause.ts';
import { canHappen, capitalised, type ProofRule, type Site, wayName } from './rule.ts';

export const neverTrue: ProofRule = {
  name: 'never-true',
  atCheck(sites) {
    // What no run reaches hangs on an earlier problem, and that one is reported.
    const site = sites.find(({ visit, check }) => check.condition && canHappen(visit, [check.offered]));
    if (!site || sites.some(({ visit, check }) => canHappen(visit, [check.offered, check.truths.yes])))
      return undefined;
    const { at, place, condition, truths } = site.check;
    const cause =
      condition && 'result' in condition ? 'nothing that can fail leads into it' : causeOf(site, truths.yes, FAILING);
    return { at, place, message: `${consequenceAt(site)}: ${cause ?? 'no value meets its condition'}.` };
  },
};

function consequenceAt({ visit: { step }, check }: Site): string {
  return check.link
    ? `${capitalised(wayName(check))} is never taken from ${named(step)}`
    : `The condition of ${named(step)} never passes`;
}
