import { isObject, type JsonObject } from '@signalbox/conditions';
import type { Tool } from './tool.ts';

/** A tool as a model may use it: the arguments that are for a flow's author are neither offered nor heeded. */
export function forAgents(tool: Tool): Tool {
  const { authorOnly = [], inputSchema } = tool;
  if (authorOnly.length === 0) return tool;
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
