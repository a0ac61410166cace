import { definitionOf, type Edit, fitsInBody, isTrigger, nextStart, type Step } from '@signalbox/graph';
import { AXES, type Box, endOf, GAP, stepFrom } from '../../flow-ui/layout/box.ts';
import { stepsIn } from '../../flow-ui/layout/frames.ts';
import { after, carryTo, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { isHandOff } from '../../flow-ui/scene/wires.ts';
import { canLeave, connect, reconnect } from './connect.ts';
import { gapLeftBy } from './gap.ts';

export function canInsert({ flow, shape }: PlacedFlow, connectionId: string, step: Pick<Step, 'type'>): boolean {
  const connection = flow.connections?.find(({ id }) => id === connectionId);
  if (connection && shape.node(connection.from)?.parent && !fitsInBody(step)) return false;
  return connection !== undefined && !isHandOff(shape, connection) && !isTrigger(step) && canLeave(step as Step);
}

/** Puts a step into a connection. The first half keeps the condition, so it still reads what it read. */
export function insertInto(placed: PlacedFlow, connectionId: string, stepId: string): Edit[] {
  const connection = placed.flow.connections?.find(({ id }) => id === connectionId);
  const step = placed.shape.node(stepId)?.step;
  if (!connection || !step) return [];
  const firstHalf = reconnect(placed, connectionId, { from: connection.from, to: stepId })?.edits ?? [];
  const exit = definitionOf(step).leaves === 'first' ? 'otherwise' : undefined;
  const secondHalf = connect(after(placed, firstHalf), { from: stepId, exit }, connection.to)?.edits ?? [];
  return [...firstHalf, ...secondHalf, ...makeRoom(placed, connection.from, stepId, connection.to)];
}

/**
 * Takes a step from its place, closes the gap if it stood in a line, and puts it into a connection.
 * `lost` counts the removed connections that had a condition or were a named way out. Its hand-offs stay.
 */
export function moveInto(placed: PlacedFlow, connectionId: string, stepId: string): { edits: Edit[]; lost: number } {
  const own = (placed.flow.connections ?? []).filter(
    (it) => (it.from === stepId) !== (it.to === stepId) && !isHandOff(placed.shape, it),
  );
  const gap = gapLeftBy(placed, stepId);
  const leaving: Edit[] = [{ type: 'remove', ids: own.map(({ id }) => id) }, ...(gap?.edits(placed) ?? [])];
  const start = nextStart(placed.flow, new Set([stepId]));
  if (start !== undefined) leaving.push({ type: 'reorder', id: start, before: stepId });
  const left = after(placed, leaving);
  const kept = new Set(left.flow.connections?.map(({ id }) => id));
  return {
    edits: [...leaving, ...insertInto(left, connectionId, stepId)],
    lost: own.filter(({ id, when, exit, back }) => !kept.has(id) && (when || exit || back)).length,
  };
}

/** Where the two steps are too close for a third between them, all from the second on moves along. */
function makeRoom(placed: PlacedFlow, from: string, inserted: string, to: string): Edit[] {
  const { shape, boxes, direction } = placed;
  const [along, across] = AXES[direction];
  const [source, box, target] = [boxes.get(from), boxes.get(inserted), boxes.get(to)];
  if (!source || !box || !target || target[along] <= source[along]) return [];
  const place = { ...stepFrom(source, direction, 1, 0, box), [across]: stepFrom(target, direction, 0, 0, box)[across] };
  const lacking = endOf(place, along) + GAP[direction].onward - target[along];
  if (lacking <= 0) return [];
  const beyond = stepsIn(shape, shape.node(to)?.parent).flatMap(({ step: { id } }) => {
    const other = boxes.get(id) as Box;
    return id !== inserted && other[along] >= target[along]
      ? carryTo(placed, id, { ...other, [along]: other[along] + lacking })
      : [];
  });
  return [...carryTo(placed, inserted, place), ...beyond];
}
