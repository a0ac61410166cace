import { isObject, type Json, type JsonObject, kindOf } from '@signalbox/conditions';
import { z } from 'zod';

export const FIELD_TYPES = ['text', 'number', 'boolean', 'list', 'object'] as const;
export type FieldType = (typeof FIELD_TYPES)[number];

export const fieldSchema = z.looseObject({
  type: z.enum(FIELD_TYPES),
  required: z.boolean().optional(),
  /** The values allowed; for a list, the items allowed. */
  options: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
  description: z.string().optional(),
});
export type Field = z.infer<typeof fieldSchema>;

/** By name. A dotted name declares a nested field. */
export const fieldsSchema = z.record(z.string(), fieldSchema);
export type Fields = z.infer<typeof fieldsSchema>;

export interface FieldFault {
  field: string;
  message: string;
}

const TYPE_WORDS: Record<FieldType | 'null', string> = {
  text: 'text',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  object: 'an object',
  null: 'null',
};

/** Why `value` doesn't fit the field, as the rest of a sentence that starts with its name. */
export function misfit(field: Field, value: Json | undefined): string | undefined {
  if (value === undefined) return field.required ? 'is required' : undefined;
  const type = kindOf(value);
  if (type !== field.type) return `must be ${TYPE_WORDS[field.type]}, but is ${TYPE_WORDS[type]}`;
  const options: Json[] = field.options ?? [];
  if (options.length === 0) return undefined;
  const stray = (Array.isArray(value) ? value : [value]).find((item) => !options.includes(item));
  if (stray === undefined) return undefined;
  return `must be one of ${options.map((option) => JSON.stringify(option)).join(', ')}, not ${JSON.stringify(stray)}`;
}

/** Every way in which `value` breaks the declaration. What isn't declared passes. */
export function checkFields(fields: Fields, value: JsonObject): FieldFault[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const fault = checkNested(field, name.split('.'), value);
    return fault ? [{ field: name, message: `"${name}" ${fault}` }] : [];
  });
}

/** Without each null that stands for a field that isn't required, or for an object that holds only such fields. */
export function withoutOptionalNulls(fields: Fields, value: JsonObject): JsonObject {
  const declared = Object.entries(fields);
  const needed = declared.flatMap(([name, { required }]) => (required ? [`${name}.`] : []));
  const without = (holder: JsonObject, [key = '', ...inside]: string[], prefix: string): JsonObject => {
    const member = Object.hasOwn(holder, key) ? holder[key] : undefined;
    const name = `${prefix}${key}.`;
    if (member === null && !needed.some((other) => other.startsWith(name))) {
      const { [key]: _, ...rest } = holder;
      return rest;
    }
    const inner = inside.length > 0 && isObject(member) ? without(member, inside, name) : member;
    return inner === member ? holder : { ...holder, [key]: inner as Json };
  };
  return declared.reduce((kept, [name]) => without(kept, name.split('.'), ''), value);
}

function checkNested(field: Field, keys: string[], root: JsonObject): string | undefined {
  let value: Json | undefined = root;
  for (const [depth, key] of keys.entries()) {
    if (value === undefined) break;
    if (!isObject(value)) return `needs "${keys.slice(0, depth).join('.')}" to be an object`;
    value = Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return misfit(field, value);
}
