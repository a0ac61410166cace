import { isValueCheck, pathName, treeOf } from '@signalbox/conditions';
import { named } from '../../words.ts';
import { FAILING } from '../logic/atoms.ts';
import { isSide, whereTerm } from '../values/cases.ts';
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
      condition && 'result' in condition
        ? resultCause(site, condition.result)
        : (failedRead(site) ?? causeOf(site, truths.yes, FAILING) ?? contradiction(site));
    return { at, place, message: `${consequenceAt(site)}: ${cause}.` };
  },
};

function resultCause({ visit, check }: Site, result: 'success' | 'failure'): string {
  if (visit.model.search.isPossible(check.truths.yes)) return `every ${result} has gone another way by then`;
  return result === 'failure' ? 'nothing that can fail leads into it' : 'the step always fails';
}

function failedRead({ visit, check }: Site): string | undefined {
  const failed = check.reads.find(
    ({ cases }) => !canHappen(visit, [check.offered, whereTerm(visit.logic, cases, isSide)]),
  );
  return failed && `only failures get this far, and a failed step has no ${pathName(failed.path)}, only an error`;
}

/** The condition alone is to blame. */
function contradiction({ check: { condition } }: Site): string {
  const tree = condition && isValueCheck(condition) ? treeOf(condition) : undefined;
  if (tree?.type === 'and') return 'the parts of its condition are never all true in one run';
  const sides = tree?.type === 'compare' ? [tree.left, tree.right] : tree?.type === 'call' ? tree.args : [];
  const isLowered = sides.some((side) => side.type === 'call' && side.name === 'lower');
  const [capitals] = sides.flatMap((side) =>
    side.type === 'literal' && typeof side.value === 'string' && side.value !== side.value.toLowerCase()
      ? side.value
      : [],
  );
  return isLowered && capitals
    ? `lower() leaves no capital letters, and "${capitals}" has some`
    : 'no value meets its condition';
}

function consequenceAt({ visit: { step }, check }: Site): string {
  return check.link
    ? `${capitalised(wayName(check))} is never taken from ${named(step)}`
    : `The condition of ${named(step)} never passes`;
}
