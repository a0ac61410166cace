import { z } from 'zod';

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string(),
  createdAt: z.iso.datetime(),
  createdBy: z.string(),
  lastUsedAt: z.iso.datetime().nullable(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

/** GET /api/keys. DELETE /api/keys/:id revokes one. */
export const apiKeysSchema = z.object({ keys: z.array(apiKeySchema) });

/** POST /api/keys. The key itself is given this once. */
export const newApiKeySchema = z.object({ name: z.string().trim().min(1, 'Enter a name').max(100) });
export const createdApiKeySchema = apiKeySchema.extend({ key: z.string() });
