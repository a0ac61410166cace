import { WEBHOOK_METHODS } from '@signalbox/graph';
import { z } from 'zod';
import { runSummarySchema, valueSchema, valuesSchema } from './runs.ts';

/** The senders whose signatures a webhook can check. `standard` is Standard Webhooks. */
export const SIGNATURE_SCHEMES = ['github', 'stripe', 'slack', 'meta', 'standard'] as const;
export type SignatureScheme = (typeof SIGNATURE_SCHEMES)[number];

/**
 * GET /api/flows/:flowId/triggers: the clocks and webhooks of the published version.
 * A webhook is called at `path`.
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

/** Names a webhook of a flow, published or not. */
export const webhookStepSchema = z.object({ step: z.string().min(1).max(500) });

/** POST /api/flows/:flowId/webhook-secret makes a webhook's secret, ends the one before, and shows it this once. */
export const newWebhookSecretSchema = webhookStepSchema.extend({ inAddress: z.boolean().optional() });
export const webhookSecretSchema = z.object({ path: z.string(), secret: z.string() });

/** PUT /api/flows/:flowId/webhook-secret notes where callers are told to put the secret. It works in either place. */
export const secretPlaceSchema = webhookStepSchema.extend({ inAddress: z.boolean() });

/** GET /api/flows/:flowId/webhook-secret?step= says how callers prove who they are. No secret ever comes back. */
export const webhookGuardSchema = z.object({
  hasSecret: z.boolean(),
  signature: z.enum(SIGNATURE_SCHEMES).nullable(),
  inAddress: z.boolean(),
});
export type WebhookGuard = z.infer<typeof webhookGuardSchema>;

/** PUT /api/flows/:flowId/signing-secret makes a webhook take that sender's signatures, and nothing else. */
export const newSigningSecretSchema = webhookStepSchema.extend({
  signature: z.enum(SIGNATURE_SCHEMES),
  secret: z.string().trim().min(1).max(1000),
});
export const signingSecretSetSchema = z.object({
  path: z.string(),
  verifyToken: z.string().nullable().describe('For Meta, shown this once.'),
});

const texts = z.record(z.string(), z.string());
const heardCallSchema = z.object({
  at: z.iso.datetime(),
  input: valuesSchema,
  request: z.object({ method: z.enum(WEBHOOK_METHODS), query: texts, headers: texts }),
});
export type HeardCall = z.infer<typeof heardCallSchema>;

/** /api/flows/:flowId/test-call: POST begins the caller's wait for a call, GET says how it stands, and DELETE ends it. */
export const testCallSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('idle') }),
  z.object({
    status: z.literal('listening'),
    path: z.string().describe('The test address.'),
    until: z.iso.datetime(),
    refusal: z.string().nullable().describe('Why the latest call was turned away.'),
  }),
  z.object({ status: z.literal('heard'), call: heardCallSchema }),
]);
export type TestCall = z.infer<typeof testCallSchema>;

export function webhookPath(flowId: string, step: string): string {
  return `/api/hooks/${flowId}/${encodeURIComponent(step)}`;
}

/** Where MCP clients find the flows that have a tool trigger. */
export const FLOW_TOOLS_PATH = '/api/mcp';
