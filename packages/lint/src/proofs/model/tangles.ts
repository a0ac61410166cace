import { isBackward, type Link, type StepNode } from '@signalbox/graph';
import { type Formula, NEVER } from '../logic/formulas.ts';
import { downstreamOf, type Loop, movesWork } from './loops.ts';
import type { Model } from './model.ts';

/**
 * The steps at which work from different rounds of a loop can come together. One truth of the atoms tells of one round
 * only, so nothing is assumed of what such steps see. It takes parallel branches to get there.
 */
export function tanglesOf(model: Model): Set<StepNode> {
  if (model.loops.size === 0) return new Set();
  const forks = [...model.visits.values()].filter(({ reach, forks }) =>
    mayHappen(model, () => model.logic.and(reach, forks)),
  );
  const parallel = downstreamOf([...forks.map(({ node }) => node), ...model.lost]);
  return downstreamOf(
    [...model.loops.values()].flatMap((loop) => {
      if (!parallel.has(loop.head)) return [];
      if (!loop.body || loop.tails.some((tail) => parallel.has(tail.from) && leavesAMeeting(tail))) return [loop.head];
      const leaks = mayHappen(model, () => model.logic.and(goesRound(model, loop), takesAny(model, exitsOf(loop))));
      return leaks ? exitsOf(loop).map((link) => link.to) : [];
    }),
  );
}

/** Going back with no condition undoes a move, and is no round of its own. */
export function goesRound(model: Model, { tails }: Loop): Formula {
  return takesAny(
    model,
    tails.filter((link) => link.kind !== 'goBack'),
  );
}

export function exitsOf({ body }: Loop): Link[] {
  return [...(body ?? [])].flatMap((node) =>
    node.outgoing.filter((link) => movesWork(link) && link.kind !== 'goBack' && !body?.has(link.to)),
  );
}

export function takesAny({ logic, taken }: Model, links: Link[]): Formula {
  return logic.any(links.map((link) => taken.get(link) ?? NEVER));
}

/** Such a backward path takes the other branches' work with it, or drops it. */
function leavesAMeeting(tail: Link): boolean {
  return (
    isBackward(tail) &&
    (tail.from.rank < tail.to.rank || tail.from.incoming.filter((link) => !isBackward(link)).length > 1)
  );
}

function mayHappen({ logic: { budget }, search, visits }: Model, formula: () => Formula): boolean {
  return budget.within(budget.shareFor(1, visits.size), () => search.isPossible(formula())) ?? true;
}
