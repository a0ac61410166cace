import type { Fix } from '../../problem.ts';
import { listed, named } from '../../words.ts';
import type { Check } from '../model/model.ts';
import { canHappen, capitalised, type ProofRule, type Site, wayName } from './rule.ts';

export const shadowed: ProofRule = {
  name: 'shadowed',
  atCheck(sites) {
    const site = sites.find(({ visit, check }) => isCase(check) && canHappen(visit, [check.offered, check.passes]));
    if (!site || sites.some(({ visit, check }) => canHappen(visit, [check.decided, check.passes]))) return undefined;
    const { visit, check } = site;
    const takers = takersOf(site);
    if (takers.length === 0) return undefined;
    const takes = takers.length === 1 ? 'comes first and takes' : 'come first and between them take';
    const message = `${capitalised(wayName(check))} is never taken from ${named(visit.step)}: ${listed(takers.map(wayName))} ${takes} every run that it would.`;
    return { at: check.at, place: check.place, message, fixes: reordering(site, takers) };
  },
};

/** An Otherwise must be there, whether or not anything is left for it. */
function isCase({ line, link }: Check): boolean {
  return (
    line !== undefined && line[0]?.link !== link && (link?.kind === 'back' || link?.connection?.exit !== 'otherwise')
  );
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
