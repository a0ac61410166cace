import {
  isObject,
  type Json,
  type JsonObject,
  longNumberAsText,
  parseJsonOrThrow,
  textOf,
} from '@signalbox/conditions';
import { type Field, type Fields, misfit, valueAt, withValueAt } from '@signalbox/graph';
import { partsOf } from './form-parts.ts';

/** What is typed in a form, by the field's name. */
export type FieldTexts = ReadonlyMap<string, string>;

/** The text of a field whose file is on its way to the server. */
export const UPLOADING = '\0uploading';

export interface Reading {
  values: JsonObject;
  /** By the field's name. */
  faults: ReadonlyMap<string, string>;
}

/** With `flat`, a dot is part of a name, as in a scratchpad key. Otherwise it declares a nested field. */
export function readFields(fields: Fields, texts: FieldTexts, { flat = false } = {}): Reading {
  const faults = new Map<string, string>();
  let values: JsonObject = {};
  const isThere = (place: string[]): boolean => valueAt(values, place) !== undefined;
  // Outer fields first, so that an object doesn't overwrite what is declared inside it.
  const parts = partsOf(fields, flat).toSorted((a, b) => a.place.length - b.place.length);
  for (const { name, place, field, isGroup } of parts) {
    const text = texts.get(name);
    const read = text && !isGroup ? readValue(field, text) : undefined;
    if (read && 'fault' in read) faults.set(name, read.fault);
    else if (read) values = withValueAt(values, place, read.value);
  }
  for (const { name, place, field, isGroup, holder } of parts) {
    if (!isThere(holder)) continue;
    if (isGroup && field.required && !isThere(place)) values = withValueAt(values, place, {});
    const fault = isGroup ? undefined : misfit(field, valueAt(values, place) as Json | undefined);
    if (fault && !faults.has(name)) faults.set(name, `This ${fault}.`);
  }
  return { values, faults };
}

export function textsOf(fields: Fields, values: JsonObject): FieldTexts {
  return new Map(partsOf(fields).map(({ name, place }) => [name, textOf(valueAt(values, place) as Json)]));
}

type Read<Value> = { value: Value } | { fault: string };

function readValue({ type }: Field, text: string): Read<Json> {
  if (type === 'text') return { value: text };
  if (text === UPLOADING) return { fault: 'Wait until this has been uploaded.' };
  if (type !== 'number') return readJson(text);
  const value = text.trim() ? Number(text) : Number.NaN;
  if (!Number.isFinite(value)) return { fault: 'This must be a number, such as 12.5.' };
  return longNumberAsText(text.trim())
    ? { fault: 'This has too many digits for a number. A long id needs a text field.' }
    : { value };
}

export function readJson(text: string): Read<Json> {
  try {
    return { value: parseJsonOrThrow(text) };
  } catch (error) {
    return { fault: `This is not valid JSON: ${(error as SyntaxError).message}` };
  }
}

/** Nothing typed stands for an empty object. */
export function readJsonObject(text: string): Read<JsonObject> {
  const read = readJson(text.trim() || '{}');
  if ('fault' in read) return read;
  return isObject(read.value) ? { value: read.value } : { fault: 'This must be a JSON object, in { }.' };
}
