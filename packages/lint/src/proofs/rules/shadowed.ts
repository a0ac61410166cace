import { describeCheck, isValueCheck } from '@signalbox/conditions';
import type { Finding, Fix } from '../../problem.ts';
import { listed, named } from '../../words.ts';
import { cameBy } from '../model/deciding.ts';
import type { Check } from '../model/model.ts';
import { canHappen, capitalised, type ProofRule, type Site, wayName } from './rule.ts';

export const shadowed: ProofRule = {
  name: 'shadowed',
  atCheck(sites) {
    if (sites.every(({ visit, check }) => check.link?.kind === 'back' && !canHappen(visit, [check.offered])))
      return sites.map(outrun).find((finding) => finding !== undefined);
    const site = sites.find(({ visit, check }) => isCase(check) && canHappen(visit, [check.offered, check.passes]));
    if (!site || sites.some(({ visit, check }) => canHappen(visit, [check.decided, check.passes]))) return undefined;
    const { check } = site;
    const takers = takersOf(site);
    if (takers.length === 0) return undefined;
    const message = `${takenBy(site, takers)}${implication(site, takers)}`;
    return { at: check.at, place: check.place, message, fixes: reordering(site, takers) };
  },
};

function takenBy({ visit, check }: Site, takers: Check[]): string {
  const takes = takers.length === 1 ? 'comes first and takes' : 'come first and between them take';
  return `${capitalised(wayName(check))} is never taken from ${named(visit.step)}: ${listed(takers.map(wayName))} ${takes} every run that it would.`;
}

/** Why the one earlier check takes them, in the words of the two conditions. */
function implication({ visit, check }: Site, [taker, another]: Check[]): string {
  if (!taker || another || canHappen(visit, [check.offered, check.passes, visit.logic.not(taker.passes)])) return '';
  if (!taker.condition) return ' It has no condition.';
  const [narrow, wide] = [check, taker].map(
    ({ condition }) => condition && isValueCheck(condition) && describeCheck(condition),
  );
  if (!narrow || !wide) return '';
  return narrow === wide ? ' Both have the same condition.' : ` Whenever ‘${narrow}’ is true, so is ‘${wide}’.`;
}

/** A backward path waits for every way onward, and here one of those always passes. */
function outrun(site: Site): Finding | undefined {
  const { visit, check } = site;
  if (!check.link || !check.condition) return undefined;
  const wanted = [cameBy(visit, check.link), check.passes];
  const takers = visit.checks.filter(
    ({ link, decided, passes }) => link?.kind === 'connection' && canHappen(visit, [...wanted, decided, passes]),
  );
  if (takers.length === 0) return undefined;
  const message = `${takenBy(site, takers)} A backward path is decided only when no way onward passes.`;
  return { at: check.at, place: check.place, message };
}

/** One Otherwise must be there, whether or not anything is left for it. */
function isCase(check: Check): boolean {
  const { line } = check;
  const otherwise = line?.find(({ link }) => link?.kind !== 'back' && link?.connection?.exit === 'otherwise');
  return line !== undefined && line[0] !== check && otherwise !== check;
}

/** One earlier check that takes all of its runs alone, or else each that takes some. */
function takersOf({ visit, check }: Site): Check[] {
  const { line = [], offered, passes } = check;
  const earlier = line.slice(0, line.indexOf(check));
  const takers = earlier.filter((other) => canHappen(visit, [offered, passes, other.decided, other.passes]));
  const sole = takers.find((other) => !canHappen(visit, [offered, passes, visit.logic.not(other.passes)]));
  return sole ? [sole] : takers;
}

/** Safe only where those that it jumps over still have runs of their own. */
function reordering({ visit, check }: Site, [first]: Check[]): Fix[] {
  const { line = [] } = check;
  if (!first || check.link?.kind !== 'connection') return [];
  const jumped = line.slice(line.indexOf(first), line.indexOf(check));
  const starves = (other: Check): boolean =>
    canHappen(visit, [other.decided, other.passes]) &&
    !canHappen(visit, [other.decided, other.passes, visit.logic.not(check.passes)]);
  return jumped.some(starves)
    ? []
    : [{ label: `Put it before ${wayName(first)}`, edits: [{ type: 'reorder', id: check.at, before: first.at }] }];
}
