import { definitionOf, type Link } from '@signalbox/graph';
import type { Finding } from '../../problem.ts';
import { changeFix } from '../../reading/pointing.ts';
import { named } from '../../words.ts';
import { NEVER } from '../logic/formulas.ts';
import { goesRound } from '../model/tangles.ts';
import type { Visit } from '../model/visit.ts';
import type { ProofRule } from './rule.ts';

const REPEATS_OFFERED = 3;

export const endlessLoop: ProofRule = {
  name: 'endless-loop',
  atStep(visits) {
    return (visits[0]?.node.outgoing ?? []).flatMap((_, place) => {
      // Whether a link points back depends on the start.
      const taking = visits.flatMap((visit) => {
        const link = visit.node.outgoing[place] as Link;
        return visit.model.search.isPossible(visit.model.taken.get(link) ?? NEVER) ? [{ visit, link }] : [];
      });
      return taking[0] && taking.every(({ visit, link }) => isEndless(visit, link)) ? [findingAt(taking[0].link)] : [];
    });
  },
};

/** Whatever let the loop go round once makes it go round again, whatever its steps then give. */
function isEndless({ model }: Visit, link: Link): boolean {
  const { logic, search, visits, lost } = model;
  const loop = link.loopsBack ? model.loops.get(link.to) : undefined;
  const head = visits.get(link.to);
  const body = [...(loop?.body ?? [])];
  if (!loop?.body || !head || body.some((node) => definitionOf(node.step).leaves === 'one' || lost.has(node)))
    return false;
  // A backward path of a loop-back is decided before its head is reached, so it tells nothing of the next round.
  if (loop.tails.some(({ from, to }) => from.rank < to.rank)) return false;
  const wentRound = logic.loosened(
    model.taken.get(link) ?? NEVER,
    ({ owner }) => owner !== undefined && owner.rank >= head.node.rank,
  );
  const capped = logic.any(body.map((node) => visits.get(node)?.capped ?? NEVER));
  return !search.isPossible(
    logic.without(logic.and(wentRound, head.entrance.repeats, head.reach), logic.or(capped, goesRound(model, loop))),
  );
}

function findingAt({ kind, from, to, connection }: Link): Finding {
  const at = connection?.id ?? '';
  const path = kind === 'back' ? ['back'] : [];
  return {
    at,
    ...(kind === 'back' && { place: path }),
    message: `Once a run has gone from ${named(from.step)} back to ${named(to.step)}, it goes round every time, until the loop cap stops it.`,
    fixes: [
      changeFix(`Limit it to ${REPEATS_OFFERED} repeats`, { at, place: [...path, 'maxRepeats'] }, REPEATS_OFFERED),
    ],
  };
}
