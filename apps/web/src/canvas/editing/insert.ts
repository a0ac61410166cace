import { definitionOf, type Edit, type Step } from '@signalbox/graph';
import { AXES, PITCH, stepFrom } from '../../layout/box.ts';
import { isHandOff } from '../scene/wires.ts';
import { after, type Board, moveTo } from './board.ts';
import { canLeave, connect, reconnect } from './connect.ts';

export function canInsert({ flow, shape }: Board, connectionId: string, step: Pick<Step, 'type'>): boolean {
  const connection = flow.connections?.find(({ id }) => id === connectionId);
  return connection !== undefined && !isHandOff(shape, connection) && step.type !== 'trigger' && canLeave(step as Step);
}

/** Puts a step into a connection. The first half keeps the condition, so it still reads what it read. */
export function insertInto(board: Board, connectionId: string, stepId: string): Edit[] {
  const connection = board.flow.connections?.find(({ id }) => id === connectionId);
  const step = board.shape.node(stepId)?.step;
  if (!connection || !step) return [];
  const firstHalf = reconnect(board, connectionId, { from: connection.from, to: stepId })?.edits ?? [];
  const exit = definitionOf(step).leaves === 'first' ? 'otherwise' : undefined;
  const secondHalf = connect(after(board, firstHalf), { from: stepId, exit }, connection.to)?.edits ?? [];
  return [...firstHalf, ...secondHalf, ...makeRoom(board, connection.from, stepId, connection.to)];
}

/** Where the two steps are too close for a third between them, all from the second on moves along. */
function makeRoom({ positions, direction }: Board, from: string, inserted: string, to: string): Edit[] {
  const [along, across] = AXES[direction];
  const [source, target] = [positions.get(from), positions.get(to)];
  if (!source || !target || target[along] <= source[along]) return [];
  const lacking = source[along] + 2 * PITCH[direction].onward - target[along];
  if (lacking <= 0) return [];
  const beyond = [...positions].filter(([id, position]) => id !== inserted && position[along] >= target[along]);
  return [
    moveTo(inserted, { ...stepFrom(source, direction, 1), [across]: target[across] }),
    ...beyond.map(([id, position]) => moveTo(id, { ...position, [along]: position[along] + lacking })),
  ];
}
