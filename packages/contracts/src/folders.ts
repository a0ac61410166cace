import { z } from 'zod';

const people = z
  .array(z.string())
  .max(1_000)
  .nullable()
  .describe('The ids of those who see it besides admins. Null for everyone.');

export const folderSchema = z.object({ id: z.string(), name: z.string(), people });
export type Folder = z.infer<typeof folderSchema>;

/** GET /api/folders, by name. */
export const folderListSchema = z.object({ folders: z.array(folderSchema) });

/** POST /api/folders → Folder. Only an admin gives `people`. */
export const newFolderSchema = z.strictObject({
  name: z.string().trim().normalize().min(1, 'Enter a name').max(100),
  people: people.optional(),
});

/**
 * PATCH /api/folders/:id → Folder, or 409 `in-use` where a published flow would lose one that it uses.
 * DELETE leaves its flows in no folder, and is refused for a limited folder that has any.
 */
export const folderChangeSchema = newFolderSchema.partial();
export type FolderChange = z.infer<typeof folderChangeSchema>;

/** POST /api/flows/move → 204. All move or none, so flows that use each other can go together. */
export const moveFlowsSchema = z.strictObject({
  flowIds: z.array(z.string()).min(1, 'Choose a flow').max(1_000),
  folderId: z.string().nullable(),
});
export type MoveFlows = z.infer<typeof moveFlowsSchema>;

const tagSchema = z.string().trim().normalize().toLowerCase().min(1).max(40, 'A tag has at most 40 characters');

/** PATCH /api/flows/:id → FlowSummary. What is left out stays as it is. */
export const flowLabelsSchema = z.strictObject({
  tags: z.array(tagSchema).max(20, 'A flow has at most 20 tags').optional(),
  ownerId: z.string().nullable().optional(),
});
