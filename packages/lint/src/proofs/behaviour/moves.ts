import type { Link } from '@signalbox/graph';
import { type Formula, NEVER } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { type Both, mapBoth, type Pair } from './pair.ts';

export function visitsAt({ models }: Pair, id: string): Both<Visit | undefined> {
  return mapBoth(models, ({ shape, visits }) => {
    const node = shape.node(id);
    return node && visits.get(node);
  });
}

/** The runs in which each version runs the step. */
export function reachOf(pair: Pair, id: string): Both<Formula> {
  return mapBoth(visitsAt(pair, id), (visit) => visit?.reach ?? NEVER);
}

/** By the step at the other end, the runs in which each version takes one of the step's links on that side. */
export function movesAt(pair: Pair, id: string, side: 'incoming' | 'outgoing'): Map<string, Both<Formula>> {
  const moves = new Map<string, Both<Formula>>();
  const otherEnd = (link: Link): string => (side === 'incoming' ? link.from : link.to).step.id;
  mapBoth(pair.models, ({ shape, taken }: Model, version) => {
    for (const link of shape.node(id)?.[side] ?? []) {
      const runs = moves.get(otherEnd(link)) ?? [NEVER, NEVER];
      runs[version] = pair.logic.or(runs[version], taken.get(link) ?? NEVER);
      moves.set(otherEnd(link), runs);
    }
  });
  return moves;
}
