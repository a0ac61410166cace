import type { Flow, FlowShape, Place, Vantage } from '@signalbox/graph';
import type { Problem, RuleName } from '@signalbox/lint';
import { useShallow } from 'zustand/react/shallow';
import { useEditor } from '../editor/store.ts';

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

/** A step reads as it is entered. A connection reads as its source is left, and a backward path as its target is. */
export function vantageOf(flow: Flow, shape: FlowShape, { id, place }: Site): Vantage | undefined {
  const own = shape.node(id);
  if (own) return { node: own, moment: 'entering' };
  const connection = flow.connections?.find((it) => it.id === id);
  const node = connection && shape.node(place[0] === 'back' ? connection.to : connection.from);
  return node && { node, moment: 'leaving' };
}

const SLIPS: RuleName[] = ['unknown-key', 'not-upstream', 'unknown-marker', 'type-mismatch'];
const CONSEQUENCES: RuleName[] = ['never-true', 'always-true'];

/** The problems at the site or inside it. A proof that only follows from a slip there would say the same twice. */
export function useProblemsAt({ id, place }: Site): Problem[] {
  return useEditor(
    useShallow(({ problems }) => {
      const here = problems.filter((it) => it.at === id && startsWith(it.place ?? [], place));
      return here.some(({ rule }) => SLIPS.includes(rule))
        ? here.filter(({ rule }) => !CONSEQUENCES.includes(rule))
        : here;
    }),
  );
}
