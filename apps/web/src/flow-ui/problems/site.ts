import type { Flow, FlowShape, Place, ReadPoint } from '@signalbox/graph';
import { type Problem, readPointOf } from '@signalbox/lint';
import { useShallow } from 'zustand/react/shallow';
import { useEditor } from '../../session/store.ts';

/** Where something that can be edited sits: a step or connection, and a place in it such as `['back', 'when']`. */
export interface Site {
  id: string;
  place: Place;
}

export function inside({ id, place }: Site, ...keys: Place): Site {
  return { id, place: [...place, ...keys] };
}

function keyOf({ id, place }: Site): string {
  return JSON.stringify([id, ...place]);
}

export function startsWith(place: Place, prefix: Place): boolean {
  return prefix.every((key, depth) => place[depth] === key);
}

/** Sets what is at the site, or with `undefined` removes it. */
export function change(name: string, site: Site, value: unknown): void {
  useEditor.getState().apply(name, [{ type: 'change', ...site, value }]);
}

/** The same for keystrokes: a run of them in one field is one undo step. */
export function typeInto(name: string, site: Site, value: unknown): void {
  useEditor.getState().apply(name, [{ type: 'change', ...site, value }], { coalesce: keyOf(site) });
}

export function readPointAt(flow: Flow, shape: FlowShape, { id, place }: Site): ReadPoint | undefined {
  const owner = shape.node(id)?.step ?? flow.connections?.find((it) => it.id === id);
  return owner && readPointOf(shape, owner, place);
}

/** The problems at the site or inside it. */
export function useProblemsAt({ id, place }: Site): Problem[] {
  return useEditor(
    useShallow(({ problems }) => problems.filter((it) => it.at === id && startsWith(it.place ?? [], place))),
  );
}
