import { z } from 'zod';
import { runSummarySchema } from './runs.ts';

const flowHealthSchema = z.object({
  flowId: z.string(),
  lastRun: runSummarySchema.pick({ id: true, status: true, failures: true, createdAt: true }).nullable(),
  wentWrong: z.int(),
  hasMoreWrong: z.boolean().describe('Counting stopped at `wentWrong`.'),
  knownCost: z.number().describe("Of its model calls, previews' too, in US dollars."),
  unknownRequests: z.int().describe('Model calls whose cost is unknown.'),
});
export type FlowHealth = z.infer<typeof flowHealthSchema>;

/** GET /api/flow-health: each flow's latest real run, and its failures and cost from `since` on. */
export const healthListSchema = z.object({ since: z.iso.datetime(), flows: z.array(flowHealthSchema) });
export type HealthList = z.infer<typeof healthListSchema>;
