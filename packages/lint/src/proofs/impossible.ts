import type { Flow } from '@signalbox/graph';
import { NEVER } from './logic/formulas.ts';
import { type Models, modelsOf } from './model/build.ts';

/** The connections that no run can take. A hand-off is taken as possible wherever its sub-agent can be reached. */
export function impossibleIn(flow: Flow, { models, unseen }: Models = modelsOf(flow)): string[] {
  const possible = new Set<string | undefined>();
  for (const { shape, logic, search, taken } of models) {
    const links = shape.ranked.filter((node) => node.reachable).flatMap((node) => node.outgoing);
    for (const [done, link] of links.entries()) {
      const share = logic.budget.shareFor(1, 2 * links.length - done);
      const isHandOff = link.kind === 'transfer' || link.kind === 'delegate';
      if (isHandOff || (logic.budget.within(share, () => search.isPossible(taken.get(link) ?? NEVER)) ?? true))
        possible.add(link.connection?.id);
    }
  }
  return (flow.connections ?? [])
    .filter(({ id, from, to }) => !possible.has(id) && !unseen.has(from) && !unseen.has(to))
    .map(({ id }) => id);
}
