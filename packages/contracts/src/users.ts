import { userIdSchema } from '@signalbox/graph';
import { z } from 'zod';
import { fileRefSchema } from './files.ts';
import { runSummarySchema, valueSchema } from './runs.ts';

/** The id of a WhatsApp sender begins with it, and so none that a site signs may. */
export const WHATSAPP_USER_PREFIX = 'whatsapp:';

/** How many rows of each kind are listed at once. */
export const USERS_PAGE = 50;

const searchText = z
  .string()
  .max(200)
  .regex(/^[^\0]*$/);
const count = z.int().nonnegative();

/** `search` is found anywhere in an id, or in a WhatsApp number. `after` is the `next` of the page before. */
export const usersQuerySchema = z.object({ search: searchText.default(''), after: searchText.default('') });
export const usersSchema = z.object({
  users: z.array(z.object({ id: z.string(), runs: count, values: count, lastSeenAt: z.string() })),
  next: z.string().nullable(),
});

const heldValueSchema = z.object({
  flowId: z.string(),
  flowName: z.string(),
  isPreview: z.boolean(),
  ownerKind: z.enum(['user', 'key']),
  owner: z.string(),
  name: z.string(),
  value: valueSchema,
  updatedAt: z.string(),
});
export type HeldValue = z.infer<typeof heldValueSchema>;

/** The latest values that are kept under a key which holds `search`. */
export const keyedValuesQuerySchema = usersQuerySchema.pick({ search: true });
export const keyedValuesSchema = z.object({ values: z.array(heldValueSchema), count });

export const forgetValueSchema = z.object({
  ...heldValueSchema.pick({ isPreview: true, ownerKind: true }).shape,
  flowId: searchText,
  owner: searchText,
  name: searchText,
});

/** An id may hold any character, so it is never part of a path. */
export const userQuerySchema = z.object({ id: userIdSchema });
export const heldUserSchema = z.object({
  runs: count,
  chats: count,
  files: count,
  reviews: count,
  ratings: count,
  /** In data sets, made from their runs. */
  dataRows: count,
  /** Their own, and those under a key that one of their runs wrote last. */
  values: z.array(heldValueSchema),
});
export type HeldUser = z.infer<typeof heldUserSchema>;

export const userRunsQuerySchema = userQuerySchema.extend({ cursor: z.uuid().optional() });
export const userRunsSchema = z.object({
  runs: z.array(runSummarySchema.extend({ flowName: z.string(), files: z.array(fileRefSchema) })),
  next: z.string().nullable(),
});

export const eraseUserSchema = userQuerySchema.extend({
  /** Leaves the values under a key that their runs wrote last, which others may share. */
  keepKeyed: z.boolean().optional(),
});
export const erasedSchema = z.object({ runs: count, files: count, values: count });
export type Erased = z.infer<typeof erasedSchema>;
