import { z } from 'zod';

/** GET /api/flows/:flowId/traffic. The runs behind a count: GET /api/flows/:flowId/runs?took=ID or ?undecided=ID. */
export const trafficQuerySchema = z.object({
  since: z.iso.datetime({ offset: true }),
  until: z.iso.datetime({ offset: true }).optional(),
});
export type TrafficQuery = z.infer<typeof trafficQuerySchema>;

/** Previews don't count. `id` is a connection or a step that decides; what isn't listed was never taken. */
export const trafficSchema = z.object({
  runs: z.int(),
  counts: z.array(z.object({ id: z.string(), taken: z.int(), undecided: z.int() })).describe('In runs, not passes.'),
  untried: z
    .array(z.string())
    .optional()
    .describe("The draft's connections that are new or redirected since these runs."),
});
export type Traffic = z.infer<typeof trafficSchema>;
