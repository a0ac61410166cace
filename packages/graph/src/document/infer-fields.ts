import { isObject, type Json, type JsonObject, kindOf } from '@signalbox/conditions';
import type { Field, Fields } from './fields.ts';
import { isFileRef } from './file-ref.ts';

/** An object with more keys than this is a table, by id or the like, and its keys are data. */
const MOST_KEYS = 100;
/** Each level here is two in the flow's file. */
const DEEPEST = 16;

/**
 * Declarations that all the samples fit. None is required, as a sample can't show that a field is always there.
 * Left out is what can't be declared: a field that is only ever null, is of several kinds, or has a dot in its name.
 */
export function inferFields(...samples: JsonObject[]): Fields {
  return fieldsOf(samples, 1);
}

function fieldsOf(objects: JsonObject[], depth: number): Fields {
  const byName = new Map<string, Json[]>();
  for (const object of objects) {
    for (const [name, member] of Object.entries(object)) {
      if (member !== null && !byName.get(name)?.push(member)) byName.set(name, [member]);
    }
  }
  if (byName.size > MOST_KEYS && depth > 1) return {};
  return Object.fromEntries(
    [...byName].flatMap(([name, values]) => {
      const field = name.includes('.') || name === '__proto__' ? undefined : fieldOf(values, depth);
      return field ? [[name, field]] : [];
    }),
  );
}

function fieldOf(values: Json[], depth: number): Field | undefined {
  if (values.length > 0 && values.every(isFileRef)) return { type: 'file' };
  const [type, another] = new Set(values.map(kindOf));
  if (type === undefined || type === 'null' || another) return undefined;
  if (depth >= DEEPEST) return { type };
  const items = type === 'list' ? fieldOf((values as Json[][]).flat(), depth + 1) : undefined;
  const fields = fieldsOf(values.filter(isObject), depth + 1);
  return { type, ...(items && { items }), ...(Object.keys(fields).length > 0 && { fields }) };
}
