import { z } from 'zod';
import { displayNameSchema, jsonObjectSchema, slugSchema } from './tools.ts';

/** A program outside Signalbox whose tool calls the entry policy decides. */
export const gatewayAgentSchema = z.object({
  slug: z.string(),
  name: z.string(),
  /** Enough of its key to tell keys apart. */
  keyHint: z.string(),
  createdAt: z.string(),
});
export type GatewayAgent = z.infer<typeof gatewayAgentSchema>;

export const addGatewayAgentSchema = z.object({ slug: slugSchema, name: displayNameSchema });

/** The only time that the key is shown. */
export const agentKeySchema = gatewayAgentSchema.extend({ key: z.string() });
export type AgentKey = z.infer<typeof agentKeySchema>;

export const gatewaySettingsSchema = z.object({
  /** Whether tool calls that agents in flows choose go through the entry policy too. */
  governOwnAgents: z.boolean(),
  /** Whether the calls of Action steps do. */
  governActions: z.boolean(),
});
export type GatewaySettings = z.infer<typeof gatewaySettingsSchema>;

/** What is left out stays as it is. It is strict, as a misspelt switch would seem to be on. */
export const gatewayChangeSchema = z.strictObject(gatewaySettingsSchema.shape).partial();

/** Strict, as arguments under another name would be judged as no arguments at all. */
export const decisionRequestSchema = z.strictObject({
  tool: z.string().min(1).max(300),
  server: z.string().max(300).default(''),
  args: jsonObjectSchema.default({}),
  agent: z.unknown().optional().describe('Ignored: who is calling comes from the key.'),
});

export const decisionWaitSchema = z.object({
  wait: z.coerce.number().min(0).max(120).default(0).describe('Seconds to wait for a review to be decided.'),
});

export const decisionSchema = z.object({
  /** Null when no policy is active, which denies every call. */
  id: z.string().nullable(),
  /** With `review`, ask again by id until it is one of the others. */
  decision: z.enum(['approve', 'deny', 'review']),
  message: z.string().optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** GET /api/gateway/requests: the latest that policies were asked to decide, newest first. `id` is the run's. */
export const recentRequestSchema = z.object({
  id: z.string(),
  at: z.string(),
  outcome: z.enum(['approve', 'deny', 'review']),
  input: z.object({
    tool: z.string(),
    server: z.string(),
    agent: z.object({ slug: z.string(), name: z.string() }),
    args: jsonObjectSchema,
  }),
});
export type RecentRequest = z.infer<typeof recentRequestSchema>;
