import type { Connection, Step } from '@signalbox/graph';
import { useEditor } from './store.ts';

/**
 * The latest thing that `pick` finds in a step or connection, going back through the undo history. It lets a choice
 * that is tried and taken back cost nothing, even where its panel was closed in between.
 */
export function recall<Found>(id: string, pick: (owner: Step | Connection) => Found | undefined): Found | undefined {
  const { flow, history } = useEditor.getState();
  for (const { steps, connections } of [flow, ...history.past.map((moment) => moment.flow).reverse()]) {
    const owner = steps.find((it) => it.id === id) ?? connections?.find((it) => it.id === id);
    // Any further back, the id belonged to something else.
    if (!owner) return undefined;
    const found = pick(owner);
    if (found !== undefined) return found;
  }
  return undefined;
}
