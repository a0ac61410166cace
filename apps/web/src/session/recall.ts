import type { Connection, Flow, Step } from '@signalbox/graph';
import type { FlowSession } from './session.ts';

/**
 * The latest thing that `pick` finds in a step or connection, going back through the undo history. It lets a choice
 * that is tried and taken back cost nothing, even where its panel was closed in between.
 */
export function recall<Found>(
  session: FlowSession,
  id: string,
  pick: (owner: Step | Connection) => Found | undefined,
): Found | undefined {
  const { flow, history } = session.state;
  let [later, idThen] = [flow, id];
  for (const earlier of [flow, ...history.past.map((moment) => moment.flow).reverse()]) {
    const owner = ownerIn(earlier, idThen) ?? beforeNaming(idThen, earlier, later);
    // Any further back, the id belonged to something else.
    if (!owner) return undefined;
    const found = pick(owner);
    if (found !== undefined) return found;
    [later, idThen] = [earlier, owner.id];
  }
  return undefined;
}

function ownerIn({ steps, connections }: Flow, id: string): Step | Connection | undefined {
  return steps.find((it) => it.id === id) ?? connections?.find((it) => it.id === id);
}

/** A new step's id follows its name, so the step may stand in the same place under an id that has since gone. */
function beforeNaming(id: string, earlier: Flow, later: Flow): Step | undefined {
  const step = earlier.steps[later.steps.findIndex((it) => it.id === id)];
  return step && earlier.steps.length === later.steps.length && !ownerIn(later, step.id) ? step : undefined;
}
