import { z } from 'zod';
import { chatSchema, sendMessageSchema } from './chat.ts';
import { valuesSchema } from './runs.ts';

const stateSchema = z.enum(['waiting', 'taken', 'returned', 'ended', 'unanswered', 'withdrawn']);
export type HandoverState = z.infer<typeof stateSchema>;

const lineSchema = z.object({
  id: z.string(),
  title: z.string(),
  flowName: z.string(),
  status: stateSchema,
  /** Who has the chat, or had it at its end. */
  personName: z.string().nullable(),
  isYours: z.boolean(),
  /** The user wrote last, in a chat that somebody has. */
  needsReply: z.boolean(),
  createdAt: z.string(),
  /** While it waits, when that ends. */
  dueAt: z.string().nullable(),
});
export type HandoverLine = z.infer<typeof lineSchema>;

/** GET /api/handovers. Open ones come oldest first, and closed ones newest first. */
export const handoverFilterSchema = z.object({
  show: z.enum(['open', 'closed']).default('open'),
  cursor: z.uuid().optional(),
});
export type HandoverFilter = z.infer<typeof handoverFilterSchema>;

export const handoverPageSchema = z.object({ handovers: z.array(lineSchema), next: z.string().nullable() });
export type HandoverPage = z.infer<typeof handoverPageSchema>;

/** GET /api/handovers/waiting: how many wait for this person, or for anyone of whom they are one. */
export const waitingHandoversSchema = z.object({ waiting: z.int() });

/** GET /api/handovers/:id */
export const handoverSchema = lineSchema.omit({ needsReply: true }).extend({
  runId: z.string(),
  flowId: z.string(),
  startedBy: z.string().nullable(),
  /** The id of the user whom the chat is for, where that is known. */
  user: z.string().nullable(),
  mayReturn: z.boolean(),
  input: valuesSchema,
  variables: valuesSchema,
  messages: chatSchema.shape.messages,
});
export type Handover = z.infer<typeof handoverSchema>;

/** POST /api/handovers/:id/acts → Handover. 409 if the chat is not this person's to act on. */
export const handoverActSchema = z.discriminatedUnion('act', [
  z.object({ act: z.enum(['take', 'leave', 'end']) }),
  z.object({ act: z.literal('say'), text: sendMessageSchema.shape.text }),
  z.object({ act: z.literal('return'), text: sendMessageSchema.shape.text.optional() }),
]);
export type PersonsAct = z.infer<typeof handoverActSchema>;

/** WebSocket /api/handovers/feed. While it is open, its person keeps the chats that they have taken. */
export type HandoverFeedMessage = { type: 'handovers-changed' };
