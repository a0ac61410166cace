import { z } from 'zod';
import { documentSchema, noteSchema } from './flows.ts';

/** Where a flow is a file, this is its name without the extension. */
const slugSchema = z
  .string()
  .regex(/^[^\p{Cc}\p{Cs}/\\]{1,100}$/u, "A flow's slug has 1 to 100 characters, and no slash or control character")
  .refine((slug) => slug === slug.normalize(), 'A slug must be in Unicode form NFC');

const fingerprint = z.string().max(100).describe("The SHA-256 of a flow's JSON with no spaces, in base64url.");

/** GET /api/deploy/flows */
export const deployListSchema = z.object({ flows: z.array(z.object({ id: z.string(), slug: slugSchema })) });

/** GET /api/flows/:id/pull */
export const pulledFlowSchema = z.object({
  draft: documentSchema,
  published: documentSchema.nullable(),
  lastPushed: fingerprint.nullable(),
});
export type PulledFlow = z.infer<typeof pulledFlowSchema>;

const baseSchema = z.object({
  folder: z.string().max(100).describe('Tells one folder of files from another.'),
  isFromHere: z.boolean().describe('It was pulled from this server.'),
  file: fingerprint,
  published: fingerprint.nullable(),
});
export type Base = z.infer<typeof baseSchema>;

/** POST /api/deploy/push → Pushed. Unless it is a dry run, a refusal is a 409 `push-refused` with Pushed as its details. */
export const pushSchema = z.object({
  flows: z
    .array(
      z.object({
        slug: slugSchema,
        document: documentSchema,
        base: baseSchema.optional().describe('What the last pull gave, if the file came from one.'),
      }),
    )
    .min(1)
    .max(500)
    .refine((flows) => new Set(flows.map(({ slug }) => slug)).size === flows.length, 'Two flows have one slug'),
  publish: z.boolean().optional(),
  force: z.boolean().optional().describe('Overwrite what was changed on the server.'),
  failIfLacking: z.boolean().optional().describe('Publish nothing while the server lacks what a flow names.'),
  dryRun: z.boolean().optional(),
  note: noteSchema.optional().describe('For the versions that it makes.'),
});
export type Push = z.infer<typeof pushSchema>;

const lackSchema = z.object({
  kind: z.enum([
    'tool',
    'credential',
    'database',
    'variable',
    'knowledge base',
    'model provider',
    'flow',
    'webhook secret',
  ]),
  name: z.string(),
});
export type Lack = z.infer<typeof lackSchema>;

const outcomeSchema = z.object({
  slug: z.string(),
  draft: z.enum(['created', 'updated', 'unchanged']),
  saved: z.int().optional().describe('The version that it makes.'),
  published: z.int().optional().describe('The version that it publishes.'),
  overwrites: z.array(z.string()).describe('What was changed on the server, and is overwritten.'),
  kept: z.int().optional().describe('The version that holds the draft that is overwritten.'),
  lacks: z.array(lackSchema),
  refusals: z.array(z.object({ code: z.string(), message: z.string() })),
});
export type PushOutcome = z.infer<typeof outcomeSchema>;

export const pushedSchema = z.object({
  applied: z.boolean().describe('False after a dry run or a refusal, which change nothing.'),
  flows: z.array(outcomeSchema).describe('Called flows come first.'),
});
export type Pushed = z.infer<typeof pushedSchema>;
