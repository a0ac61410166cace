import { z } from 'zod';

/** A `server` is an MCP server or an imported API, by the slug that its tools' names start with. */
const KINDS = ['tool', 'server', 'credential', 'database', 'provider', 'knowledge', 'variable', 'flow'] as const;

const usedSchema = z.object({ kind: z.enum(KINDS), name: z.string() });
export type Used = z.infer<typeof usedSchema>;

const usageSchema = usedSchema.extend({
  flows: z.array(z.object({ id: z.string(), name: z.string(), inDraft: z.boolean(), inPublished: z.boolean() })),
  hidden: z.int().describe('How many more use it, in folders that the caller is not in.'),
});
export type Usage = z.infer<typeof usageSchema>;

/** GET /api/used-by: all that some flow uses. */
export const usedBySchema = z.object({ used: z.array(usageSchema) });
