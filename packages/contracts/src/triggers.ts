import { z } from 'zod';
import { runSummarySchema, valueSchema } from './runs.ts';

/** The senders whose signatures a webhook can check. `standard` is Standard Webhooks. */
export const SIGNATURE_SCHEMES = ['github', 'stripe', 'slack', 'meta', 'standard'] as const;
export type SignatureScheme = (typeof SIGNATURE_SCHEMES)[number];

/**
 * GET /api/flows/:flowId/triggers: the clocks and webhooks of the published version.
 * A webhook is called as POST `path`?wait=SECONDS with `Authorization: Bearer SECRET`; its JSON body is the input.
 */
export const liveTriggerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('schedule'),
    step: z.string(),
    cron: z.string(),
    timezone: z.string(),
    nextAt: z.iso.datetime().nullable(),
    needs: z.array(z.string()).describe('The inputs that the flow requires. With any, the clock starts no run.'),
    error: z.string().nullable().describe('Why the last time started no run.'),
    skips: z.int().describe('How many times it skipped, as its last run was still queued or at work.'),
    skippedAt: z.iso.datetime().nullable().describe('The latest of those times.'),
  }),
  z.object({ kind: z.literal('webhook'), step: z.string(), path: z.string(), hasSecret: z.boolean() }),
  z.object({ kind: z.literal('tool'), step: z.string() }),
]);
export type LiveTrigger = z.infer<typeof liveTriggerSchema>;

export const liveTriggersSchema = z.object({ triggers: z.array(liveTriggerSchema) });

/** What a webhook's caller gets. */
export const webhookAnswerSchema = runSummarySchema.pick({ id: true, status: true, outcome: true }).extend({
  result: valueSchema.describe(
    'The result of the last step of a completed run. Null in any other, or if that step failed.',
  ),
});
export type WebhookAnswer = z.infer<typeof webhookAnswerSchema>;

/** POST /api/flows/:flowId/webhook-secret makes a webhook's secret, ends the one before, and shows it this once. */
export const newWebhookSecretSchema = z.object({ step: z.string().min(1).max(500) });
export const webhookSecretSchema = z.object({ path: z.string(), secret: z.string() });

export function webhookPath(flowId: string, step: string): string {
  return `/api/hooks/${flowId}/${encodeURIComponent(step)}`;
}

/** Where MCP clients find the flows that have a tool trigger. */
export const FLOW_TOOLS_PATH = '/api/mcp';
