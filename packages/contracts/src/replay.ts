import { CHANGE_KINDS, type RunEvent } from '@signalbox/engine';
import { OUTCOMES } from '@signalbox/graph';
import { z } from 'zod';
import { documentSchema } from './runs.ts';

/** POST /api/flows/:flowId/replays → 202 Replay. */
export const startReplaySchema = z.object({
  version: z.int32().positive(),
  limit: z.int().min(1).max(10_000).default(1000),
  activate: z.boolean().optional().describe('As the entry policy: replays the latest requests, whoever decided them.'),
});
export type StartReplay = z.input<typeof startReplaySchema>;

const outcomeSchema = z.enum(OUTCOMES).nullable();

/** Runs that part at the same place and in the same direction, with the same outcomes before and after. */
export const replayGroupSchema = z.object({
  verdict: z.enum(['changed', 'unknown']),
  change: z.enum(CHANGE_KINDS).optional().describe('What differs first, in a changed run.'),
  unknownAfter: z.boolean().optional().describe('They are changed, and further on need a reply that was not recorded.'),
  flowId: z.string().describe('The flow in which `at` lies: this one, or one that calls it.'),
  at: z.string().nullable().describe('The connection or step.'),
  atName: z.string().optional(),
  reason: z.string().describe('That of the newest run in the group.'),
  before: outcomeSchema,
  after: outcomeSchema,
  runIds: z.array(z.string()),
});
export type ReplayGroup = z.infer<typeof replayGroupSchema>;

/** The runs that would break one guarantee. */
export const replayBreachSchema = z.object({
  flowId: z.string().describe('The flow whose guarantee it is: this one, or one that calls it.'),
  id: z.string(),
  name: z.string(),
  reason: z.string().describe('That of the newest run.'),
  runIds: z.array(z.string()),
});
export type ReplayBreach = z.infer<typeof replayBreachSchema>;

/** GET /api/replays/:replayId for progress. DELETE cancels it. */
export const replaySchema = z.object({
  id: z.string(),
  flowId: z.string(),
  version: z.int(),
  status: z.enum(['running', 'completed', 'cancelled', 'interrupted']),
  total: z.int(),
  done: z.int(),
  same: z.int(),
  changed: z.int(),
  unknown: z.int(),
  groups: z.array(replayGroupSchema).describe('Changed before unknown, then the largest first.'),
  breaches: z.array(replayBreachSchema),
});
export type Replay = z.infer<typeof replaySchema>;

const sideSchema = z.object({
  flowId: z.string(),
  version: z.int(),
  flow: documentSchema,
  events: z.array(z.unknown()) as z.ZodType<RunEvent[], RunEvent[]>,
});

/** GET /api/replays/:replayId/runs/:runId */
export const replayComparisonSchema = z.object({
  verdict: z.enum(['same', 'changed', 'unknown']),
  change: z.enum(CHANGE_KINDS).optional(),
  unknownAfter: z.boolean(),
  at: z.string().nullable(),
  reason: z.string(),
  runFlowId: z.string().describe('The flow that made the run.'),
  isRecord: z.boolean().describe('`before` is the run as it ran, and not as it would run on the live version.'),
  before: sideSchema,
  after: sideSchema,
});
export type ReplayComparison = z.infer<typeof replayComparisonSchema>;

/** How many of a replay's unknown runs the models are asked about again. */
export const REPLAY_SAMPLE_RUNS = 10;

const costSchema = z.number().nullable().describe('In US dollars. Null where a model has no price.');

/** GET /api/replays/:replayId/sample says what a POST there would cost. */
export const sampleEstimateSchema = z.object({ runs: z.int(), calls: z.int(), cost: costSchema });
export type SampleEstimate = z.infer<typeof sampleEstimateSchema>;

/** POST /api/replays/:replayId/sample asks real models. It is not stored. */
export const replaySampleSchema = z.object({
  runs: z.array(replayComparisonSchema.extend({ runId: z.string() })),
  cost: costSchema,
});
export type ReplaySample = z.infer<typeof replaySampleSchema>;
