import { z } from 'zod';

/** A `server` is an MCP server or an imported API, by the slug that its tools' names start with. A `model` is `provider::model`. */
const KINDS = [
  'tool',
  'server',
  'credential',
  'database',
  'provider',
  'model',
  'knowledge',
  'variable',
  'flow',
] as const;

const usedSchema = z.object({ kind: z.enum(KINDS), name: z.string() });
export type Used = z.infer<typeof usedSchema>;

const usageSchema = usedSchema.extend({
  flows: z.array(z.object({ id: z.string(), name: z.string(), inDraft: z.boolean(), inPublished: z.boolean() })),
  hidden: z.int().describe('How many more use it, in folders that the caller is not in.'),
  features: z.array(z.string()).describe('What else uses it, such as “Search by meaning”.'),
});
export type Usage = z.infer<typeof usageSchema>;

/** GET /api/used-by: all that is in use. */
export const usedBySchema = z.object({ used: z.array(usageSchema) });
