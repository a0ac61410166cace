import { type Connection, conditionsOf, type Edit } from '@signalbox/graph';
import type { PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { isHandOff, nameOfPair } from '../../flow-ui/scene/wires.ts';
import type { Offer } from './offers.ts';

/** A step with one way out stood in a line, so what led to it can lead to where it led. */
export function gapLeftBy({ flow, shape }: PlacedFlow, id: string): Offer | undefined {
  const ordinary = (flow.connections ?? []).filter((it) => it.from !== it.to && !isHandOff(shape, it));
  const [onward, ...forks] = ordinary.filter(({ from }) => from === id);
  if (!onward || forks.length > 0) return undefined;
  const bridges = ordinary
    .filter(({ from, to }) => to === id && from !== onward.to)
    .map((connection): Connection => ({ ...connection, to: onward.to }))
    .filter(
      (bridge) =>
        !ordinary.some(({ from, to }) => from === bridge.from && to === bridge.to && !bridge.when && !bridge.exit),
    );
  const [first] = bridges;
  if (!first) return undefined;
  const all = flow.connections ?? [];
  // Order decides at a route or prompt, so each goes back to its own place among its siblings.
  const restore = (connection: Connection): Edit[] => {
    const later = all.slice(all.findIndex((it) => it.id === connection.id) + 1);
    const before = later.find(({ from, to }) => from !== id && to !== id)?.id;
    return [
      { type: 'addConnection', connection },
      { type: 'reorder', id: connection.id, before },
    ];
  };
  return {
    text: bridges.length === 1 ? `Connect ${nameOfPair(shape, first, 'to')}?` : 'Connect the steps on either side?',
    action: 'Close the gap',
    pairs: bridges,
    lapses: bridges.some((bridge) => conditionsOf(bridge).length > 0),
    edits: () => bridges.flatMap(restore),
  };
}
