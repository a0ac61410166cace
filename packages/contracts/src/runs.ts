import type { Json, JsonObject } from '@signalbox/conditions';
import { type Flow, OUTCOMES, userIdSchema } from '@signalbox/graph';
import { z } from 'zod';
import { RATINGS } from './ratings.ts';
import { logEntrySchema, stepCostSchema } from './run-log.ts';

// These pass the parsed body on as it is: a copy would lose a key named `__proto__`.
export const valueSchema = z.unknown() as z.ZodType<Json, Json>;
export const valuesSchema = z
  .unknown()
  .refine((value) => typeof value === 'object' && value !== null && !Array.isArray(value), 'Expected a JSON object')
  .meta({ type: 'object' }) as z.ZodType<JsonObject, JsonObject>;
export const documentSchema = valuesSchema as unknown as z.ZodType<Flow, Flow>;

/** `paused`: a preview needs its tester. `waiting`: for a message, a review or a time. `aborted`: the server couldn't go on. */
export const RUN_STATES = [
  'queued',
  'running',
  'paused',
  'waiting',
  'completed',
  'failed',
  'capped',
  'cancelled',
  'aborted',
] as const;
export type RunState = (typeof RUN_STATES)[number];

export function isAtWork(status: RunState): boolean {
  return status === 'queued' || status === 'running';
}

export function hasEnded(status: RunState): boolean {
  return !isAtWork(status) && status !== 'paused' && status !== 'waiting';
}

export const BAD_ENDS: RunState[] = ['failed', 'capped', 'aborted'];

export function wentWrong({ status, failures }: { status: RunState; failures: number }): boolean {
  return BAD_ENDS.includes(status) || (status === 'completed' && failures > 0);
}

/** What started a run. The first two run the draft, the others a saved version. */
export const RUN_SOURCES = [
  'preview',
  'rehearsal',
  'manual',
  'api',
  'schedule',
  'webhook',
  'chat',
  'request',
  'failure',
  'retry',
  'tool',
] as const;
export type RunSource = (typeof RUN_SOURCES)[number];

export function isPreview(source: RunSource): boolean {
  return source === 'preview' || source === 'rehearsal';
}

export const runSummarySchema = z.object({
  id: z.string(),
  flowId: z.string(),
  version: z.int().nullable().describe('The number of the version that ran. Null for a preview of the draft.'),
  source: z.enum(RUN_SOURCES),
  trigger: z.string().describe('The step at which the run started.'),
  chat: z.boolean(),
  status: z.enum(RUN_STATES),
  outcome: z.enum(OUTCOMES).nullable(),
  failures: z
    .int()
    .describe("How many steps, chat turns, agents' tool calls, questions, routes and extractions failed."),
  brokenGuarantees: z.array(z.string()).describe('The ids of the guarantees that a real run has broken.'),
  inputTokens: z.int(),
  outputTokens: z.int(),
  cost: z.number().nullable().describe('Of its model calls, in US dollars. Null if that of any is unknown.'),
  startedBy: z.string().nullable().describe('The name of the person, key or agent.'),
  createdAt: z.iso.datetime(),
  waitingUntil: z.iso.datetime().nullable().describe("When the first of its waits and retries' delays runs out."),
  finishedAt: z.iso.datetime().nullable(),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

/** Enough of an id to tell runs apart by eye. Its start is the time, which runs share. */
export function shortId(runId: string): string {
  return runId.slice(-8);
}

/** GET /api/runs/:runId */
export const runResultSchema = runSummarySchema.extend({
  input: valuesSchema,
  result: valueSchema.describe("The last step's result. Of steps side by side, that of the later in the flow."),
  message: z
    .string()
    .nullable()
    .describe('The message of the end that was reached, or why the run failed or was aborted.'),
  stm: valuesSchema,
  steps: z.array(
    stepCostSchema.extend({ status: z.enum(['ok', 'failed', 'waiting', 'cancelled']), result: valueSchema }),
  ),
  decisions: z.array(z.object({ id: z.string(), verdict: z.enum(['true', 'false', 'undecided']), reason: z.string() })),
});
export type RunResult = z.infer<typeof runResultSchema>;

export const afterQuerySchema = z.object({
  after: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .default(0),
});

/** GET /api/runs/:runId/events?after=SEQ */
export const runEventsSchema = z.object({ run: runSummarySchema, entries: z.array(logEntrySchema) });
export type RunEvents = z.infer<typeof runEventsSchema>;

/** GET /api/runs/:runId/flow: the document that ran, and the flows that it could call, by name. */
export const runFlowSchema = z.object({
  flow: documentSchema,
  called: z.array(z.object({ name: z.string(), flow: documentSchema })),
});

export const LONGEST_WAIT_SECONDS = 300;

export const waitQuerySchema = z.object({
  wait: z.coerce
    .number('Give the seconds to wait, as in ?wait=60')
    .min(0)
    .max(LONGEST_WAIT_SECONDS)
    .default(0)
    .describe('Seconds to wait for the run to end or need a person.'),
});

export const runUserSchema = userIdSchema
  .optional()
  .describe('The id, in your own system, of the user whom it is for.');

/**
 * POST /api/flows/:flowId/runs?wait=SECONDS → RunResult: 202 while it is at work, else 200. Takes `Idempotency-Key`.
 * POST /api/runs/:runId/again → 201 RunSummary. POST /api/runs/:runId/cancel → 202.
 */
export const startRunSchema = z.object({
  input: valuesSchema.optional(),
  trigger: z.string().optional(),
  user: runUserSchema,
  version: z.int32().positive().optional().describe('By default the published one, or for a person else the latest.'),
});
export type StartRun = z.infer<typeof startRunSchema>;

/** POST /api/runs/:runId/skip → 202. 409 if the run is not waiting for that time. */
export const skipWaitSchema = z.object({
  call: z.string().optional().describe("The timer call's id. By default, that of the wait that would end first."),
});

/** GET /api/flows/:flowId/runs, newest first. */
export const runFilterSchema = z.object({
  status: z
    .enum([...RUN_STATES, 'completed-with-failures', 'went-wrong'])
    .optional()
    .describe('`went-wrong` is any real run that failed, was capped or aborted, or completed with failures.'),
  source: z.enum(RUN_SOURCES).optional(),
  trigger: z.string().optional(),
  version: z.coerce
    .number()
    .int()
    .positive()
    .max(2 ** 31 - 1)
    .optional(),
  since: z.iso.datetime({ offset: true }).optional(),
  until: z.iso.datetime({ offset: true }).optional(),
  took: z.string().optional().describe('Only real runs that took this connection.'),
  undecided: z.string().optional().describe('Only real runs in which this condition was undecided.'),
  guarantees: z.enum(['broken']).optional().describe('Only real runs that broke a guarantee.'),
  rating: z.enum(RATINGS).optional().describe('Only chats in which a visitor rated a reply so.'),
  cursor: z.uuid().optional().describe('The `next` of the page before.'),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type RunFilter = z.infer<typeof runFilterSchema>;

const runConditionsSchema = runFilterSchema.omit({ cursor: true, limit: true });
export type RunConditions = z.infer<typeof runConditionsSchema>;

/** POST /api/flows/:flowId/runs/cancel. It is strict, as a misspelt filter would cancel everything. */
export const cancelMatchingSchema = z.strictObject({
  ...runConditionsSchema.shape,
  atWork: z.boolean().optional().describe('Only real runs that are queued or running.'),
  dryRun: z.boolean().optional().describe('Count the runs, and cancel none.'),
});
export type CancelMatching = z.infer<typeof cancelMatchingSchema>;

export const cancelledRunsSchema = z.object({
  cancelled: z.int().describe('How many runs were told to stop.'),
  refused: z.int().describe('How many more match, but are not for this caller to cancel.'),
});
export type CancelledRuns = z.infer<typeof cancelledRunsSchema>;

/** POST /api/runs/:runId/retry → 201 RunSummary */
export const retryOptionsSchema = z.strictObject({
  version: z.enum(['same', 'published']).optional().describe('By default the same as the run had.'),
  resendUnknown: z.boolean().optional().describe('Send again the tool calls whose outcome is unknown.'),
});
export type RetryOptions = z.infer<typeof retryOptionsSchema>;

export const retryLinksSchema = z.object({
  retryOf: z.string().nullable(),
  retriedAs: z.string().nullable(),
  isRetriable: z.boolean(),
  /** The flow, or one that it calls, has another version published than this run had. */
  isOutdated: z.boolean(),
});

/** GET /api/runs/:runId/caller: the run that used this one as a tool or asked it for a decision, while it is kept. */
export const runCallerSchema = z.object({
  caller: z.object({ runId: z.string(), flowId: z.string(), flowName: z.string() }).nullable(),
});

/** POST /api/flows/:flowId/runs/retry */
export const retryMatchingSchema = retryOptionsSchema.extend({
  filter: z.strictObject(runConditionsSchema.shape).optional(),
  dryRun: z.boolean().optional().describe('Count the runs, and retry none.'),
});

export const retriedRunsSchema = z.object({
  retried: z.int(),
  refused: z.int(),
  reason: z.string().nullable().describe('Why the first of those was refused.'),
});
export type RetriedRuns = z.infer<typeof retriedRunsSchema>;

export const runPageSchema = z.object({
  runs: z.array(runSummarySchema),
  retried: z.array(z.string()).describe('The ids of those that have a retry.'),
  next: z.string().nullable(),
  previous: z.string().nullable().describe('The cursor of the page before, unless that is the first page or none.'),
});
export type RunPage = z.infer<typeof runPageSchema>;

/** GET and PUT /api/run-retention. Runs that have ended are deleted after this many days; null keeps them. */
export const retentionSchema = z.object({
  runDays: z.int().min(1).max(36_500).nullable(),
  previewDays: z.int().min(1).max(36_500).nullable(),
  idleChatHours: z
    .int()
    .min(1)
    .max(876_000)
    .nullable()
    .optional()
    .describe('A chat ends after this long with no message. Null keeps it open. Left out, it stays as it is.'),
});
export type Retention = z.infer<typeof retentionSchema>;
