import { z } from 'zod';
import { runFilterSchema, runPageSchema } from './runs.ts';

/** How many different values of one input a search knows. */
export const SEARCHED_VALUES = 200;
export const LONGEST_SEARCH = 200;
const MOST_SPANS = 31;

/** GET /api/runs, newest first. */
export const allRunsFilterSchema = runFilterSchema
  .pick({ status: true, source: true, since: true, until: true, guarantees: true, cursor: true, limit: true })
  .extend({
    flowId: z.string().optional(),
    previews: z.enum(['without']).optional().describe('Leave out previews, and the runs that they led to.'),
    search: z
      .string()
      .trim()
      .max(LONGEST_SEARCH)
      .optional()
      .describe("A run's id, its last 8 characters, or a whole text or number in its input, in any case."),
  });
export type AllRunsFilter = z.infer<typeof allRunsFilterSchema>;

export const allRunsPageSchema = runPageSchema.extend({
  flowNames: z.record(z.string(), z.string()).describe('Of the flows of these runs, by id.'),
  isIndexing: z.boolean().describe('True for a while after an upgrade, when this search may miss older runs.'),
});
export type AllRunsPage = z.infer<typeof allRunsPageSchema>;

const edgesSchema = z
  .array(z.iso.datetime({ offset: true }))
  .min(2)
  .max(MOST_SPANS + 1)
  .refine((times) => times.slice(1).every((time, place) => Date.parse(time) > Date.parse(times[place] ?? '')));

/** GET /api/overview. The reader's days begin where the reader is, so the page says where to cut. */
export const overviewQuerySchema = z.object({
  edges: z
    .string()
    .refine(
      (text) => edgesSchema.safeParse(text.split(',')).success,
      `Give 2 to ${MOST_SPANS + 1} times in ISO form, each later than the one before`,
    )
    .optional()
    .describe('Times with commas between: where each span begins, and where the last ends. By default, 7 days in UTC.'),
});

const tallySchema = z.object({
  runs: z.int(),
  wentWrong: z.int(),
  knownCost: z.number(),
  unknownCosts: z.int().describe('How many of the runs have a cost that is unknown.'),
});

const timedTallySchema = tallySchema.extend({
  medianMs: z.number().nullable().describe('From start to end, of the runs that have ended.'),
});
export type TimedTally = z.infer<typeof timedTallySchema>;

export const overviewSchema = z.object({
  total: timedTallySchema,
  spans: z.array(timedTallySchema),
  flows: z.array(tallySchema.extend({ id: z.string(), name: z.string() })).describe('Most failures first.'),
  queued: z.int().describe('Now, whatever the period.'),
});
export type Overview = z.infer<typeof overviewSchema>;
