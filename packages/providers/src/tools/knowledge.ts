import type { ToolCall } from '@signalbox/engine';
import { KNOWLEDGE_TOOL, SEARCH_LIMITS } from '@signalbox/graph';
import { z } from 'zod';

const stepArgumentsSchema = z.object({
  bases: z.array(z.string()).min(1),
  limit: z.int().min(1).max(SEARCH_LIMITS.passages),
});

/** Where a call searches, if it is a search. A step says so in its arguments, and an agent is held to its own bases. */
export function searchOf({ tool, args, usedBy }: ToolCall): { bases: string[]; limit?: number } | undefined {
  if (tool !== KNOWLEDGE_TOOL) return undefined;
  if (!usedBy) return stepArgumentsSchema.safeParse(args).data;
  return usedBy.knowledge.length > 0 ? { bases: usedBy.knowledge } : undefined;
}
