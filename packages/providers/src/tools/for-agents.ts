import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import type { Tool } from './tool.ts';

/** A tool as a model may use it: the arguments that are for a flow's author are neither offered nor heeded. */
export function forAgents(tool: Tool): Tool {
  const { authorOnly = [] } = tool;
  const inputSchema = withFilesSpeltOut(tool.inputSchema) as JsonObject;
  if (authorOnly.length === 0) return { ...tool, inputSchema };
  const others = (members: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(members).filter(([name]) => !authorOnly.includes(name)));
  const { properties } = inputSchema;
  return {
    ...tool,
    inputSchema: isObject(properties) ? { ...inputSchema, properties: others(properties) } : inputSchema,
    isSafeToRepeat: (args) => tool.isSafeToRepeat(others(args)),
    call: (args, context) => tool.call(others(args), context),
  };
}

const FILE_SCHEMA: JsonObject = {
  type: 'object',
  properties: { id: { type: 'string' }, name: { type: 'string' }, type: { type: 'string' }, size: { type: 'number' } },
  required: ['id', 'name', 'type', 'size'],
};

/** `format: 'file'` tells a model nothing, and some servers refuse a format that they don't know. */
function withFilesSpeltOut(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withFilesSpeltOut);
  if (!isObject(schema)) return schema;
  if (schema.format !== 'file' || schema.type === 'string')
    return Object.fromEntries(Object.entries(schema).map(([key, part]) => [key, withFilesSpeltOut(part)]));
  const about = 'A file, copied exactly as the input or a tool gave it.';
  return { ...FILE_SCHEMA, description: schema.description ? `${schema.description} ${about}` : about };
}
