import type { JsonObject } from '@signalbox/conditions';
import { flowToolOf } from '@signalbox/graph';
import type { McpTool } from '@signalbox/providers/tools/mcp';
import type { Tool } from '@signalbox/providers/tools/tool';
import type { McpTool as Row } from '../../platform/database/generated/client.ts';

/** A server's slug holds no dot, so the first one ends it. */
export function splitToolName(name: string): { serverSlug: string; name: string } | undefined {
  const dot = flowToolOf(name) ? -1 : name.indexOf('.');
  return dot < 0 ? undefined : { serverSlug: name.slice(0, dot), name: name.slice(dot + 1) };
}

export function describeMcpTool(row: Row): Omit<Tool, 'call'> {
  const { title, description = '', inputSchema, annotations = {} }: McpTool = JSON.parse(row.definition);
  const safeToRepeat = row.safeToRepeat ?? Boolean(annotations.readOnlyHint || annotations.idempotentHint);
  return {
    name: `${row.serverSlug}.${row.name}`,
    title: title ?? annotations.title ?? row.name,
    description,
    inputSchema: inputSchema as JsonObject,
    isSafeToRepeat: () => safeToRepeat,
  };
}
