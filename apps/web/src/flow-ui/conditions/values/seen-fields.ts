import type { Json, PathKey } from '@signalbox/conditions';
import { declaredInside, inferFields, shapeOfField, type ValueType } from '@signalbox/graph';

const MOST_FOR_ONE_VALUE = 200;

interface SeenField {
  keys: PathKey[];
  type?: ValueType;
  isFile?: boolean;
}

const fieldsByValue = new WeakMap<object, SeenField[]>();

/** The outermost first, as a large value has more than can be offered. */
export function seenFieldsOf(value: Json & object): SeenField[] {
  const known = fieldsByValue.get(value);
  if (known) return known;
  const all = declaredInside(shapeOfField(inferFields({ value }).value)).map(({ keys, shape }) => ({
    keys,
    type: shape.type,
    isFile: shape.isFile,
  }));
  const kept = new Set(all.toSorted((a, b) => a.keys.length - b.keys.length).slice(0, MOST_FOR_ONE_VALUE));
  const fields = all.filter((field) => kept.has(field));
  fieldsByValue.set(value, fields);
  return fields;
}
