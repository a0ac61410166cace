import { z } from 'zod';
import { modelNameSchema, providerNameSchema } from './models.ts';

/** The provider is always named, so that a new default one is not sent visitors' voices. */
const audioModelSchema = z.object({ provider: providerNameSchema, model: modelNameSchema.min(1, 'Name the model') });

/** GET and PUT /api/models/speech */
export const speechModelsSchema = z.object({
  listening: audioModelSchema.nullable(),
  speaking: audioModelSchema.extend({ voice: z.string().trim().min(1, 'Name the voice').max(200) }).nullable(),
});
export type SpeechModels = z.infer<typeof speechModelsSchema>;

/**
 * A recording is bare samples: one channel, 16 bits each, the low byte first. So its size bounds its length, where a
 * small compressed file could hold an hour that the provider would charge for.
 */
export const SAMPLES_PER_SECOND = 16_000;

/** POST /api/public/chat/:token/chats/:id/transcriptions, with a recording as the whole body. */
export const transcriptionSchema = z.object({ text: z.string() });

/** POST /api/public/chat/:token/chats/:id/speech. `position` is that of a reply among the chat's messages. */
export const askForSpeechSchema = z.object({ position: z.int().min(0).max(1e9), part: z.int().min(0).default(0) });

export const spokenPartSchema = z.object({
  audio: z.string().describe('A data: URL.'),
  isLast: z.boolean(),
});
export type SpokenPart = z.infer<typeof spokenPartSchema>;
