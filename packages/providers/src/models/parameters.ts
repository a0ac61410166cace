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

function withItems(part: Json): Json {
  if (Array.isArray(part)) return part.map(withItems);
  if (!isObject(part)) return part;
  const inner = Object.fromEntries(Object.entries(part).map(([name, value]) => [name, withItems(value)]));
  return [part.type].flat().includes('array') ? { items: {}, ...inner } : inner;
}
