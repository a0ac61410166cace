import { endOf, type Flow, type FlowShape, isInOutputs, type Place, type ReadPoint } from '@signalbox/graph';
import { type Problem, readPointOf } from '@signalbox/lint';
import { useShallow } from 'zustand/react/shallow';
import { useSessionState } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';

/** Where something that can be edited sits: a step, connection or guarantee, and a place in it such as `['back', 'when']`. */
export interface FieldAddress {
  id: string;
  place: Place;
}

export function inside({ id, place }: FieldAddress, ...keys: Place): FieldAddress {
  return { id, place: [...place, ...keys] };
}

function keyOf({ id, place }: FieldAddress): string {
  return JSON.stringify([id, ...place]);
}

export function startsWith(place: Place, prefix: Place): boolean {
  return prefix.every((key, depth) => place[depth] === key);
}

/** Sets what is at the address, or with `undefined` removes it. */
export function change(session: FlowSession, name: string, address: FieldAddress, value: unknown): void {
  session.apply(name, () => [{ type: 'change', ...address, value }]);
}

/** The same for keystrokes: a run of them in one field is one undo step. */
export function typeInto(session: FlowSession, name: string, address: FieldAddress, value: unknown): void {
  session.apply(name, () => [{ type: 'change', ...address, value }], { coalesce: keyOf(address) });
}

export function readPointAt(flow: Flow, shape: FlowShape, { id, place }: FieldAddress): ReadPoint | undefined {
  if (isInOutputs(place)) return endOf(shape);
  const owner = shape.node(id)?.step ?? flow.connections?.find((it) => it.id === id);
  if (owner) return readPointOf(shape, owner, place);
  const guarantee = flow.guarantees?.find((it) => it.id === id);
  const node = guarantee && (place[0] === 'given' ? shape.starts[0] : shape.node(guarantee.step ?? ''));
  return node && { node, moment: 'entering' };
}

/** The problems at the address or inside it. */
export function useProblemsAt({ id, place }: FieldAddress): Problem[] {
  return useSessionState(
    useShallow(({ problems }) => problems.filter((it) => it.at === id && startsWith(it.place ?? [], place))),
  );
}
