import { z } from 'zod';
import { secretSchema, webUrlSchema } from './tools.ts';

/** What anyone who edits or runs a flow may know. `names` is empty when the server can't list its models. */
export const modelsSchema = z.object({ ready: z.boolean(), defaultModel: z.string(), names: z.array(z.string()) });

export const modelSettingsSchema = z.object({
  /** Saved settings come before the environment's. */
  source: z.enum(['saved', 'environment', 'none']),
  baseUrl: z.string(),
  hasKey: z.boolean(),
  defaultModel: z.string(),
  timeoutSeconds: z.number(),
  streamChatsAtOnce: z.boolean().optional(),
});
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const saveModelSettingsSchema = z.object({
  baseUrl: webUrlSchema,
  /** Left out, the saved key stays, as long as the server does. `null` removes it. */
  apiKey: secretSchema.nullish(),
  defaultModel: z
    .string()
    .trim()
    .max(200)
    .regex(/^\P{Cc}*$/u),
  timeoutSeconds: z.int().min(1).max(3600),
  /** Safe only where no model starts its reply with unmarked reasoning. */
  streamChatsAtOnce: z.boolean().optional(),
});
export type SaveModelSettings = z.infer<typeof saveModelSettingsSchema>;
