import { PROVIDER_NAME } from '@signalbox/graph';
import { z } from 'zod';
import { secretSchema, webUrlSchema } from './tools.ts';

export const providerNameSchema = z
  .string()
  .regex(PROVIDER_NAME, 'Use up to 48 lower-case letters, digits and hyphens');
export const modelNameSchema = z
  .string()
  .trim()
  .max(200)
  .regex(/^\P{Cc}*$/u);
export const providerParamsSchema = z.object({ name: providerNameSchema });

export const presetSchema = z.enum(['openai', 'azure', 'anthropic', 'gemini', 'openrouter', 'ollama', 'other']);
export type Preset = z.infer<typeof presetSchema>;

/** What anyone who edits or runs a flow may know. `defaultModel` and `names` are the default provider's. */
export const modelsSchema = z.object({
  ready: z.boolean(),
  defaultModel: z.string(),
  /** Empty when the provider can't list its models. */
  names: z.array(z.string()),
  providers: z.array(z.object({ name: z.string(), isDefault: z.boolean() })),
});

/** `problem` says why there are no names, to an admin. */
export const modelListSchema = z.object({ names: z.array(z.string()), problem: z.string().optional() });

const shownSettings = {
  baseUrl: z.string(),
  hasKey: z.boolean(),
  defaultModel: z.string(),
  timeoutSeconds: z.number(),
  streamChatsAtOnce: z.boolean().optional(),
};

export const providerSchema = z.object({
  name: z.string(),
  preset: presetSchema,
  isDefault: z.boolean(),
  /** A saved provider takes the place of the environment's of the same name. */
  source: z.enum(['saved', 'environment']),
  ...shownSettings,
});
export type Provider = z.infer<typeof providerSchema>;

/** The default provider's. */
export const modelSettingsSchema = z.object({ source: z.enum(['saved', 'environment', 'none']), ...shownSettings });
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const saveModelSettingsSchema = z.object({
  baseUrl: webUrlSchema,
  /** Left out, the saved key stays, as long as the server does. `null` removes it. */
  apiKey: secretSchema.nullish(),
  defaultModel: modelNameSchema,
  timeoutSeconds: z.int().min(1).max(3600),
  /** Safe only where no model starts its reply with unmarked reasoning. */
  streamChatsAtOnce: z.boolean().optional(),
});

/** With no `preset`, the address tells which service it is. */
export const saveProviderSchema = saveModelSettingsSchema.extend({ preset: presetSchema.optional() });
export type SaveProvider = z.infer<typeof saveProviderSchema>;

export const addProviderSchema = saveProviderSchema.extend({ name: providerNameSchema });

/** A provider as a form has it, before it is saved. `name` is that of the one whose key is to be used. */
export const providerDraftSchema = saveProviderSchema
  .pick({ preset: true, baseUrl: true, apiKey: true })
  .extend({ name: providerNameSchema.optional() });
export type ProviderDraft = z.infer<typeof providerDraftSchema>;
