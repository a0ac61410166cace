import { z } from 'zod';

const scopeSchema = z.enum(['run', 'deploy']);
export type KeyScope = z.infer<typeof scopeSchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string(),
  scopes: z.array(scopeSchema),
  /** Null for every flow, later ones too. */
  flowIds: z.array(z.string()).nullable(),
  expiresAt: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
  createdBy: z.string(),
  lastUsedAt: z.iso.datetime().nullable(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

/** GET /api/keys. DELETE /api/keys/:id revokes one. */
export const apiKeysSchema = z.object({ keys: z.array(apiKeySchema) });

/** POST /api/keys. The key itself is given this once. */
export const newApiKeySchema = z.object({
  name: z.string().trim().min(1, 'Enter a name').max(100),
  scopes: z.array(scopeSchema).min(1, 'Choose what the key may do').default(['run']),
  flowIds: z.array(z.uuid()).min(1, 'Choose a flow').max(1_000).nullish(),
  expiresAt: z.iso.datetime({ offset: true }).nullish(),
});
export const createdApiKeySchema = apiKeySchema.extend({ key: z.string() });
