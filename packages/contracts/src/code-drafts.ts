import { fieldsSchema, SOURCE_LANGUAGES } from '@signalbox/graph';
import { z } from 'zod';

const LONGEST = 100_000;
const text = z.string().max(LONGEST, `A model is sent at most ${LONGEST.toLocaleString('en')} characters.`);

/** POST /api/flows/:flowId/code-drafts: the default model rewrites a placeholder's source. The flow pays, and is not changed. */
export const draftCodeSchema = z.object({
  language: z.enum(SOURCE_LANGUAGES).optional(),
  source: text.regex(/\S/, 'There is no source to draft from.'),
  inputs: text.describe('The TypeScript type of what `main` is given.'),
  fields: fieldsSchema.optional().describe('What its result must hold.'),
});
export type DraftCode = z.infer<typeof draftCodeSchema>;

export const codeDraftSchema = z.object({
  code: z.string(),
  caveats: z.array(z.string()).describe('Where the model says that it differs from the source.'),
});
export type CodeDraft = z.infer<typeof codeDraftSchema>;
