import type { Fields } from '../document/fields.ts';
import type { Flow } from '../document/flow.ts';
import type { FlowShape } from '../shape/shape.ts';
import { isTrigger } from '../steps/triggers.ts';
import { previousOf } from '../values/readable.ts';
import { pathsIn, readingsOf } from './readings.ts';

/** The declared inputs that a flow reads: by name, through a field inside one, or through an object around one. */
export function inputsReadBy(flow: Flow, shape: FlowShape): Fields {
  const paths = readingsOf(flow, shape).flatMap(({ source, readPoint }) =>
    pathsIn(source).flatMap(({ path: { root, keys } }) => {
      const isInput =
        root === 'input' || (root === 'previous' && readPoint && isTrigger(previousOf(flow, readPoint).source));
      return isInput ? keys.join('.') : [];
    }),
  );
  const read = new Set(paths);
  const readInside = new Set(paths.flatMap(holdersOf));
  const isRead = (name: string): boolean =>
    readInside.has(name) || [...holdersOf(name), name].some((it) => read.has(it));
  return Object.fromEntries(Object.entries(flow.inputs ?? {}).filter(([name]) => isRead(name)));
}

/** Those of `coming` that `present` lacks. One that no input could satisfy beside them is left out. */
export function inputsToAdd(present: Fields, coming: Fields): Fields {
  const objects = new Set(Object.keys(present).flatMap(holdersOf));
  const canHold = (name: string): boolean => !Object.hasOwn(present, name) || present[name]?.type === 'object';
  return Object.fromEntries(
    Object.entries(coming).filter(
      ([name, { type }]) =>
        !Object.hasOwn(present, name) && holdersOf(name).every(canHold) && (type === 'object' || !objects.has(name)),
    ),
  );
}

/** `a.b.c` lies in `a.b`, in `a`, and in the whole input, whose name is empty. */
function holdersOf(name: string): string[] {
  const parts = name.split('.');
  return parts.map((_, end) => parts.slice(0, end).join('.'));
}
