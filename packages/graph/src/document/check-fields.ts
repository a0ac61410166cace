import { isObject, type Json, type JsonObject, KIND_WORDS, type Kind, kindOf } from '@signalbox/conditions';
import type { Field, Fields } from './fields.ts';
import { isFileValue } from './file-ref.ts';

export interface FieldFault {
  /** The declared name at the top level. */
  field: string;
  message: string;
}

/** `at` leads from a value to the part of it that is wrong, as in `[2].qty`. `fault` is the rest of a sentence. */
interface Misfit {
  at: string;
  fault: string;
}

/** Every way in which `value` breaks the declaration, but of a list only its first bad item. What isn't declared passes. */
export function checkFields(fields: Fields, value: JsonObject): FieldFault[] {
  return Object.entries(fields).flatMap(([name, field]) =>
    misfitsOfMember(field, name, value).map(({ at, fault }) => ({ field: name, message: `"${name}${at}" ${fault}` })),
  );
}

/** Why `value` doesn't fit the field, as the rest of a sentence that starts with its name. */
export function misfit(field: Field, value: Json | undefined): string | undefined {
  const [first] = misfitsOf(field, value);
  return first?.at ? `has "${first.at.replace(/^\./, '')}", which ${first.fault}` : first?.fault;
}

/** Why a step's result doesn't fit its declared fields. With none declared, anything fits. */
export function resultMisfit(fields: Fields | undefined, result: Json): string | undefined {
  if (!fields || Object.keys(fields).length === 0) return undefined;
  if (!isObject(result)) return `it must be an object, but is ${KIND_WORDS[kindOf(result)]}`;
  const faults = checkFields(fields, withoutOptionalNulls(fields, result));
  return faults.length > 0 ? faults.map(({ message }) => message).join('; ') : undefined;
}

/** Without each null that stands for a field that isn't required, or for an object that holds only such fields. */
export function withoutOptionalNulls(fields: Fields, value: JsonObject): JsonObject {
  const declared = Object.entries(fields);
  const needed = declared.flatMap(([name, { required }]) => (required ? [`${name}.`] : []));
  const without = (holder: JsonObject, [key = '', ...inside]: string[], prefix: string, field: Field): JsonObject => {
    const member = memberOf(holder, key);
    const name = `${prefix}${key}.`;
    if (member === undefined) return holder;
    if (member === null && !needed.some((other) => other.startsWith(name))) {
      const { [key]: _, ...rest } = holder;
      return rest;
    }
    if (inside.length > 0 && !isObject(member)) return holder;
    const inner =
      inside.length > 0 ? without(member as JsonObject, inside, name, field) : withoutNullsInside(field, member);
    return inner === member ? holder : { ...holder, [key]: inner };
  };
  return declared.reduce((kept, [name, field]) => without(kept, name.split('.'), '', field), value);
}

/** The same, for the value of one field. */
export function withoutNullsInside({ type, items, fields }: Field, value: Json): Json {
  if (type === 'object' && fields && isObject(value)) return withoutOptionalNulls(fields, value);
  if (type !== 'list' || !items || !Array.isArray(value)) return value;
  const kept = value.map((item) => withoutNullsInside(items, item));
  return kept.every((item, index) => item === value[index]) ? value : kept;
}

function misfitsOf(field: Field, value: Json | undefined): Misfit[] {
  if (value === undefined) return field.required ? [{ at: '', fault: 'is required' }] : [];
  if (field.varies) return [];
  if (field.type === 'file') return isFileValue(value) ? [] : [{ at: '', fault: notAFile(value) }];
  const fault = wrongKind(field.type, value) ?? wrongOption(field, value);
  if (fault) return [{ at: '', fault }];
  if (Array.isArray(value)) return field.items ? misfitsOfItems(field.items, value) : [];
  if (!isObject(value)) return [];
  return Object.entries(field.fields ?? {}).flatMap(([name, inner]) =>
    within(`.${name}`, misfitsOfMember(inner, name, value)),
  );
}

function notAFile(value: Json): string {
  return `must be a file, but is ${isObject(value) ? 'an object with no name, type and size' : KIND_WORDS[kindOf(value)]}`;
}

function wrongKind(type: Kind, value: Json): string | undefined {
  const kind = kindOf(value);
  return kind === type ? undefined : `must be ${KIND_WORDS[type]}, but is ${KIND_WORDS[kind]}`;
}

function wrongOption(field: Field, value: Json): string | undefined {
  const options: Json[] = field.options ?? [];
  if (options.length === 0) return undefined;
  const stray = (Array.isArray(value) ? value : [value]).find((item) => !options.includes(item));
  if (stray === undefined) return undefined;
  return `must be one of ${options.map((option) => JSON.stringify(option)).join(', ')}, not ${JSON.stringify(stray)}`;
}

function misfitsOfItems(field: Field, items: Json[]): Misfit[] {
  for (const [index, item] of items.entries()) {
    const misfits = misfitsOf(field, item);
    if (misfits.length > 0) return within(`[${index}]`, misfits);
  }
  return [];
}

function misfitsOfMember(field: Field, name: string, holder: JsonObject): Misfit[] {
  const keys = name.split('.');
  let value: Json | undefined = holder;
  for (const [depth, key] of keys.entries()) {
    if (value === undefined) break;
    if (!isObject(value)) return [{ at: '', fault: `needs "${keys.slice(0, depth).join('.')}" to be an object` }];
    value = memberOf(value, key);
  }
  return misfitsOf(field, value);
}

function within(step: string, misfits: Misfit[]): Misfit[] {
  return misfits.map(({ at, fault }) => ({ at: step + at, fault }));
}

function memberOf(holder: JsonObject, key: string): Json | undefined {
  return Object.hasOwn(holder, key) ? holder[key] : undefined;
}
