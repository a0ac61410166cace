import { type Flow, type FlowTest, TRIGGER_KINDS } from '@signalbox/graph';
import { z } from 'zod';
import type { RunSummary } from './runs.ts';

// Documents pass through as they are, since a parsed copy would reorder their keys. The server checks them itself.
export const documentSchema = z.custom<Flow>().meta({ type: 'object', description: 'A flow document.' });
const time = z.iso.datetime();
const nameSchema = z.string().trim().min(1, 'Enter a name').max(200);
export const noteSchema = z.string().trim().max(2_000);

/** Counts changes to the draft. A write names the one that it builds on, and is refused if that is not the latest. */
const revision = z.int().nonnegative();
export const versionNumberSchema = z.int32().positive();

export const flowSummarySchema = z.object({
  id: z.string(),
  slug: z.string().describe('How a `flow` step names this flow, and its file name in an export. It never changes.'),
  name: z.string(),
  description: z.string(),
  stepCount: z.int(),
  triggers: z.array(z.enum(TRIGGER_KINDS)),
  isPolicy: z.boolean(),
  isEntryPolicy: z.boolean(),
  locked: z.boolean(),
  folderId: z.string().nullable(),
  tags: z.array(z.string()),
  ownerId: z.string().nullable(),
  revision,
  unsaved: z.boolean().describe('The draft differs from the latest version.'),
  latestVersion: z.int().nullable(),
  publishedVersion: z.int().nullable(),
  previousVersion: z.int().nullable().describe('What rolling back would publish.'),
  updatedAt: time,
  updatedBy: z.string().nullable(),
});
export type FlowSummary = z.infer<typeof flowSummarySchema>;

/** GET /api/flows, last changed first. */
export const flowListSchema = z.object({ flows: z.array(flowSummarySchema) });
export type FlowList = z.infer<typeof flowListSchema>;

/** GET /api/flows/:id. DELETE removes the flow with its versions and runs. */
export const flowDetailSchema = flowSummarySchema.extend({ draft: documentSchema });
export type FlowDetail = z.infer<typeof flowDetailSchema>;

/** POST /api/flows → FlowDetail. Also how a template is used. */
export const newFlowSchema = z.object({ document: documentSchema, folderId: z.string().optional() });

/**
 * POST /api/flows/import → FlowDetail. `text` is JSON or YAML; the slug comes from `fileName`. If a flow has
 * that slug, `ask` is refused with 409 `slug-taken` (SlugTaken), and `update` replaces that flow's draft.
 */
export const importSchema = z.object({
  text: z.string(),
  fileName: z.string().max(255).optional(),
  folderId: z.string().optional(),
  ifExists: z.enum(['copy', 'update', 'ask']).optional(),
  /** Of the flow to update, as `slug-taken` gave it. */
  revision: revision.optional(),
});
export type SlugTaken = Pick<FlowSummary, 'slug' | 'name' | 'revision' | 'unsaved'>;

/** GET /api/flows/:id/export, a download of the draft or of a version. */
export const exportQuerySchema = z.object({
  format: z.enum(['json', 'yaml']).default('yaml'),
  version: z.coerce.number().pipe(versionNumberSchema).optional(),
});

/** PUT /api/flows/:id/name → FlowSummary. POST /api/flows/:id/duplicate → FlowDetail takes no body. */
export const renameSchema = z.object({ name: nameSchema });

/** PUT /api/flows/:id/draft → FlowSummary, or 409 `stale` with StaleDetails. */
export const draftSchema = z.object({ document: documentSchema, revision });
export interface StaleDetails {
  revision: number;
  updatedBy: string | null;
}

/** PUT /api/flows/:id/tests → FlowSummary. It changes the draft's tests alone, so testers may use it. */
export const testsSchema = z.object({ tests: z.array(z.custom<FlowTest>().meta({ type: 'object' })), revision });

export const versionSummarySchema = z.object({
  number: z.int(),
  note: z.string(),
  createdAt: time,
  createdBy: z.string().nullable(),
});
export type VersionSummary = z.infer<typeof versionSummarySchema>;

/** GET /api/flows/:id/versions, newest first. */
export const versionListSchema = z.object({ versions: z.array(versionSummarySchema) });

/** GET /api/flows/:id/versions/:number */
export const versionSchema = versionSummarySchema.extend({ document: documentSchema });
export type Version = z.infer<typeof versionSchema>;

/**
 * POST /api/flows/:id/versions is Save: the document becomes a version, and with a `revision` the draft too. With
 * nothing changed it gives the latest version again.
 * Refused with 409 `stale`, or 422 `has-errors` whose details are `{ problems }`.
 */
export const saveSchema = draftSchema.extend({ revision: revision.optional(), note: noteSchema.optional() });
export const savedSchema = z.object({ flow: flowSummarySchema, version: versionSummarySchema });
export type Saved = z.infer<typeof savedSchema>;

/**
 * POST /api/flows/:id/versions/:number/restore → FlowDetail, with that version as the draft. An editor that has made
 * the change in the shared draft says `isMade`: it is then only recorded, and what others have typed since stays.
 */
export const restoreSchema = z.object({ revision: revision.optional(), isMade: z.boolean().optional() });

/**
 * POST /api/flows/:id/publish → FlowSummary. POST /api/flows/:id/activate also makes it the entry policy.
 * Refused with 422 `tests-fail` or `guarantees-broken` (FailedChecks) unless an admin gives a reason, or 422 `circle` or
 * `missing-flow`.
 * With no body: POST /api/flows/:id/rollback, and DELETE /api/flows/:id/publish, which also deactivates.
 */
export const publishSchema = z.object({
  version: versionNumberSchema,
  overrideReason: noteSchema.min(1, 'Give a reason').optional(),
});
export type Publish = z.infer<typeof publishSchema>;
/** By name. */
export interface FailedChecks {
  tests: string[];
  guarantees: string[];
}

/** PUT /api/flows/:id/lock → FlowSummary. Only admins publish, roll back or delete a locked flow. */
export const lockSchema = z.object({ locked: z.boolean() });

/** POST /api/flows/called: the published flows that these slugs name, and those that they call in turn. */
export const calledQuerySchema = z.object({ slugs: z.array(z.string().max(255)).max(1_000) });
export const calledFlowsSchema = z.object({
  flows: z.array(z.object({ id: z.string(), slug: z.string(), version: z.int(), document: documentSchema })),
});

/** GET /api/templates */
export const templatesSchema = z.object({
  templates: z.array(z.object({ slug: z.string(), document: documentSchema })),
});
export type Templates = z.infer<typeof templatesSchema>;

/** The details of `unfinished-runs`, with which DELETE /api/flows/:id is refused. It names the newest, newest first. */
export interface UnfinishedRuns {
  count: number;
  runs: (Pick<RunSummary, 'id' | 'status' | 'source' | 'startedBy' | 'createdAt'> & {
    /** The titles of the reviews that it waits for. */
    reviews: string[];
  })[];
}

/**
 * POST /api/flows/:id/cancel-runs clears the way for deleting the flow. It cancels the unfinished runs that began no
 * later than the run `upTo`, and answers 204 once they have ended, or 202 if that takes long.
 */
export const cancelRunsSchema = z.object({ upTo: z.uuid() });
