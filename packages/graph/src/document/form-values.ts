import type { Json, JsonObject } from '@signalbox/conditions';
import { valueAt, withValueAt } from '../edits/place.ts';
import { declaredMembers } from '../values/members.ts';
import { checkFields, type FieldFault, withoutOptionalNulls } from './check-fields.ts';
import type { Bounds, Field, Fields } from './fields.ts';

/** The fields of a review as its reviewer gets them, with the defaults filled in. */
export interface Form {
  fields?: Record<string, Field & Bounds>;
  defaults?: JsonObject;
}

/** What a form holds after an answer: each `given` value in place of its default, where null empties the field. */
export function answerForm(
  { fields = {}, defaults = {} }: Form,
  given: JsonObject,
  { mayBeIncomplete }: { mayBeIncomplete: boolean },
): { values: JsonObject; faults: FieldFault[] } {
  const merged = placesOf(fields).reduce((values, place) => {
    const value = valueAt(given, place);
    return value === undefined ? values : withValueAt(values, place, value ?? undefined);
  }, defaults);
  const asked = mayBeIncomplete ? withNoneRequired(fields) : fields;
  const values = withoutOptionalNulls(asked, merged);
  const strays = Object.keys(given)
    .filter((name) => !declaredMembers(fields).has(name))
    .map((name) => ({ field: name, message: `"${name}" is not one of its fields` }));
  const outside = (mayBeIncomplete ? [] : outOfBounds({ fields }, values)).map(({ name, fault }) => ({
    field: name,
    message: `"${name}" ${fault}`,
  }));
  return { values, faults: [...strays, ...checkFields(asked, values), ...outside] };
}

/** The numbers that can't be approved. `fault` is the rest of a sentence, and `bound` the nearest that can. */
export function outOfBounds(
  { fields = {} }: Form,
  values: JsonObject,
): { name: string; fault: string; bound: number }[] {
  return Object.entries(fields).flatMap(([name, { type, min = -Infinity, max = Infinity }]) => {
    const value = valueAt(values, name.split('.'));
    if (type !== 'number' || typeof value !== 'number') return [];
    if (value < min) return { name, fault: `must be at least ${min}`, bound: min };
    return value > max ? { name, fault: `must be at most ${max}`, bound: max } : [];
  });
}

/** The answer that leaves a form with just these values, whatever its defaults are. */
export function answerGiving(fields: Fields, values: JsonObject): JsonObject {
  return placesOf(fields).reduce<JsonObject>((given, place) => {
    const isInsideEmptied = place.some((_, depth) => valueAt(given, place.slice(0, depth)) === null);
    return isInsideEmptied ? given : withValueAt(given, place, (valueAt(values, place) as Json | undefined) ?? null);
  }, {});
}

/** What is required inside an object still is, where that object is there. */
export function withNoneRequired(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, { required: _, ...field }]) => [name, field]));
}

/** Outer fields first, so that an object doesn't overwrite what is declared inside it. */
function placesOf(fields: Fields): string[][] {
  return Object.keys(fields)
    .map((name) => name.split('.'))
    .sort((a, b) => a.length - b.length);
}
