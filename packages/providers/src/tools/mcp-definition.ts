import type { Tool as McpTool } from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import { ToolSchema } from '@modelcontextprotocol/core';
import { isObject, type Json, type JsonObject } from '@signalbox/conditions';

/**
 * A listed tool in the shape that MCP prescribes, or nothing if it has no name. One that departs from that shape
 * would make the SDK refuse the whole list, here and in the gateway's clients.
 */
export function definitionOf(listed: Json, era: 'legacy' | 'modern' | undefined): McpTool | undefined {
  if (!isObject(listed)) return undefined;
  const { outputSchema, ...rest } = listed;
  // Before revision 2026-07-28, a structured result can only be an object.
  const fitsEra = era === 'modern' || (isObject(outputSchema) && outputSchema.type === 'object');
  const mended = {
    ...rest,
    inputSchema: objectSchemaOf(listed.inputSchema),
    ...(fitsEra && compiles(outputSchema) && { outputSchema }),
  };
  const odd = ToolSchema.safeParse(mended).error?.issues.map(({ path }) => path[0]) ?? [];
  return ToolSchema.safeParse(Object.fromEntries(Object.entries(mended).filter(([name]) => !odd.includes(name)))).data;
}

function objectSchemaOf(given: Json | undefined): JsonObject {
  const { properties, required, ...rest } = isObject(given) ? given : ({} as JsonObject);
  const schema: JsonObject = { ...rest, type: 'object' };
  if (Array.isArray(required)) schema.required = required.filter((name) => typeof name === 'string');
  if (isObject(properties)) {
    const allowed = Object.entries(properties).filter(([, member]) => member !== false);
    schema.properties = Object.fromEntries(allowed.map(([name, member]) => [name, isObject(member) ? member : {}]));
  }
  return schema;
}

function compiles(schema: Json | undefined): boolean {
  if (!isObject(schema)) return false;
  try {
    new AjvJsonSchemaValidator().getValidator(schema);
    return true;
  } catch {
    return false;
  }
}
