import { isObject, type Json, type JsonObject } from '@signalbox/conditions';

/**
 * A tool's schema as a function's parameters. MCP allows three things for which OpenAI refuses the whole request:
 * an object with no `properties`, a list with no `items`, and alternatives at the top. The tool still checks its own.
 */
export function parametersOf(schema: JsonObject): JsonObject {
  const { anyOf, oneOf, allOf, not: _not, enum: _enum, ...rest } = schema;
  const parts = [anyOf, oneOf, allOf, schema].flat().filter(isObject);
  const properties = parts.flatMap((part) => (isObject(part.properties) ? Object.entries(part.properties) : []));
  return withItems({ ...rest, properties: Object.fromEntries(properties) }) as JsonObject;
}

const FILE_PARAMETER = {
  type: 'object',
  description: 'A file of this run. Give its id, name, type and size just as you were given them.',
  properties: { id: { type: 'string' }, name: { type: 'string' }, type: { type: 'string' }, size: { type: 'number' } },
  required: ['id', 'name', 'type', 'size'],
};

function withItems(part: Json): Json {
  if (Array.isArray(part)) return part.map(withItems);
  if (!isObject(part)) return part;
  // A model knows nothing of files as a format, nor of how a form is laid out.
  if (part.format === 'file') return { ...FILE_PARAMETER, ...(part.title && { title: part.title }) };
  const members = Object.entries(part).filter(([name, value]) => !(name === 'x-folded' && value === true));
  const inner = Object.fromEntries(members.map(([name, value]) => [name, withItems(value)]));
  return [part.type].flat().includes('array') ? { items: {}, ...inner } : inner;
}
