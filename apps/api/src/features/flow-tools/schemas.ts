import type { JsonObject } from '@signalbox/conditions';
import { declaredMembers, FILE_FIELDS, type Field, type Fields } from '@signalbox/graph';
import type { FlowTool } from './published-tools.ts';

const JSON_TYPES = { text: 'string', number: 'number', boolean: 'boolean', list: 'array', object: 'object' };

/** A file among a flow's outputs. */
export const STORED_FILE = schemaOfFields(FILE_FIELDS, {});

/** The JSON Schema of an object with these fields. `file` stands for each file, which has one form going in and another coming out. */
export function schemaOfFields(fields: Fields, file: JsonObject): JsonObject {
  const members = [...declaredMembers(fields)];
  const required = members.flatMap(([name, field]) => (field.required ? name : []));
  return {
    type: 'object',
    properties: Object.fromEntries(members.map(([name, field]) => [name, schemaOfField(field, file)])),
    ...(required.length > 0 && { required }),
  };
}

/** An output of unknown type may be anything. */
export function schemaOfOutputs({ names, fields }: NonNullable<FlowTool['outputs']>, file: JsonObject): JsonObject {
  const schemaOf = (name: string): JsonObject => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    return field ? schemaOfField(field, file) : {};
  };
  return { type: 'object', properties: Object.fromEntries(names.map((name) => [name, schemaOf(name)])) };
}

function schemaOfField({ type, options, description, items, fields }: Field, file: JsonObject): JsonObject {
  const about: JsonObject = description ? { description } : {};
  if (type === 'file') return { ...file, ...about };
  if (type === 'object' && fields) return { ...schemaOfFields(fields, file), ...about };
  const allowed: JsonObject = options?.length ? { enum: options } : {};
  const inside = type === 'list' ? { items: { ...(items && schemaOfField(items, file)), ...allowed } } : allowed;
  return { type: JSON_TYPES[type], ...inside, ...about };
}
