import { type Script, scriptSchema } from '@signalbox/graph';
import { z } from 'zod';
import { MAX_MESSAGE_LENGTH } from './limits.ts';
import { originOf } from './origins.ts';
import { documentSchema, runUserSchema, valuesSchema } from './runs.ts';
import { sourceSchema } from './sources.ts';

const EMPTY = 'A message must not be empty';
const messageText = z
  .string()
  .max(MAX_MESSAGE_LENGTH, `A message holds at most ${MAX_MESSAGE_LENGTH.toLocaleString('en')} characters`);

/**
 * POST /api/runs/:runId/messages → 202, in a preview.
 * POST /api/chats/:chatId/messages?wait=SECONDS → Chat, once the message is answered or the wait is over.
 */
export const sendMessageSchema = z
  .object({
    text: messageText,
    file: z.object({ id: z.string() }).optional().describe('An upload of yours, if the flow takes attachments.'),
  })
  .refine(({ text, file }) => text !== '' || file, { path: ['text'], error: EMPTY });
export type SendMessage = z.infer<typeof sendMessageSchema>;

/** POST /api/flows/:flowId/chats?wait=SECONDS → 201 Chat, on the published version. */
export const startChatSchema = z.object({
  input: valuesSchema.optional(),
  trigger: z.string().optional(),
  user: runUserSchema,
});

export type StartChat = z.infer<typeof startChatSchema>;

export const chatWaitSchema = z.object({
  wait: z.coerce.number().min(0).max(300).default(60).describe('Seconds to wait for the reply.'),
});

export const chatAfterSchema = z.object({
  after: z.coerce.number().int().min(0).default(0).describe('How many of the first messages to leave out.'),
});

/** GET /api/chats/:chatId. It holds nothing of the flow's insides. A `failure` line marks a turn that failed. */
export const chatSchema = z.object({
  id: z.string(),
  status: z.enum(['replying', 'listening', 'ended']),
  waitingFor: z.enum(['person', 'review']).optional().describe('Why no answer may come for a while.'),
  person: z.string().optional().describe('The name of the person who has the chat.'),
  messages: z.array(
    z.object({
      role: z.enum(['user', 'assistant', 'failure']),
      text: z.string(),
      file: z.string().optional().describe('The name of the file that the user attached.'),
      sources: z.array(sourceSchema).optional(),
      by: z.string().optional().describe("The person who wrote it, in the assistant's place."),
      notice: z.literal(true).optional().describe("It is a hand-over's own message, and answers nothing."),
    }),
  ),
});
export type Chat = z.infer<typeof chatSchema>;

const originSchema = z
  .string()
  .refine((text) => originOf(text) !== undefined, 'A site is its scheme and host, such as https://www.example.com');

/** GET and PUT /api/flows/:flowId/public-chat. The page is at /chat/:token. */
export const setPublicChatSchema = z.object({
  enabled: z.boolean(),
  title: z.string().max(200).optional(),
  dailyLimit: z.int().min(1).max(1_000_000_000).optional(),
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'A colour looks like #2457c5')
    .optional(),
  suggestions: z
    .array(z.string().trim().min(1).max(200, 'A suggestion holds at most 200 characters'))
    .max(6, 'There can be at most 6 suggestions')
    .optional(),
  origins: z.array(originSchema).max(50, 'There can be at most 50 sites').optional(),
  openInputs: z.array(z.string().max(200)).max(100).optional(),
  signedOnly: z.boolean().optional(),
  speech: z.boolean().optional(),
});
export type SetPublicChat = z.infer<typeof setPublicChatSchema>;

export const publicChatSchema = z.object({
  enabled: z.boolean(),
  title: z.string(),
  token: z.string().nullable(),
  dailyLimit: z.int().describe('Messages from all visitors together, in one day in UTC.'),
  usedToday: z.int(),
  colour: z.string(),
  suggestions: z.array(z.string()),
  origins: z.array(z.string()).describe('The sites that may show the bubble.'),
  openInputs: z.array(z.string()).describe('The input fields that a site may give unsigned, and so a visitor too.'),
  hasSigningSecret: z.boolean(),
  signedOnly: z.boolean().describe('Only users whom a site has signed may chat.'),
  speech: z.boolean().describe('Visitors may speak and listen, where speech models are chosen.'),
});
export type PublicChat = z.infer<typeof publicChatSchema>;

/**
 * Without sign-in, under /api/public/chat/:token:
 * GET → PublicChatPage. POST /chats → 201 Chat. GET /chats/:chatId → Chat. POST /chats/:chatId/messages → Chat.
 * WebSocket /chats/:chatId/feed → ChatFeedMessage. Both POSTs take `wait`, and answer 429 past the rate limit.
 */
export const publicChatPageSchema = publicChatSchema
  .pick({ title: true, colour: true, suggestions: true })
  .extend({ attachments: z.boolean(), listens: z.boolean(), speaks: z.boolean() });
export type PublicChatPage = z.infer<typeof publicChatPageSchema>;

/** GET /api/public/chat/:token/bubble, which only a listed site's page may read. */
export const chatBubbleSchema = publicChatSchema.pick({ title: true, colour: true, signedOnly: true, speech: true });
export type ChatBubble = z.infer<typeof chatBubbleSchema>;

export const startVisitSchema = z.object({
  input: valuesSchema.optional(),
  user: z.string().optional().describe('A JSON Web Token that the site has signed.'),
  resume: z.boolean().optional().describe("Gives the signed user's latest chat, if they have one."),
});
export type StartVisit = z.infer<typeof startVisitSchema>;

/** POST /api/flows/:flowId/public-chat/secret. It replaces any earlier one, and is never given again. */
export const signingSecretSchema = z.object({ secret: z.string() });

/** POST /api/flows/:flowId/public-chat/preview-user: a signed user for an admin to try the chat as. */
export const previewUserSchema = z.object({ user: z.string() });

/** `text` is all of the reply so far. The next `chat` replaces it. */
export const chatFeedMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chat'), chat: chatSchema }),
  z.object({ type: z.literal('text'), text: z.string() }),
]);
export type ChatFeedMessage = z.infer<typeof chatFeedMessageSchema>;

export const MAX_PHRASINGS = 25;

/** POST /api/flows/:flowId/phrasings: a real model reads each phrasing at one prompt. No tool is called. */
export const tryPhrasingsSchema = z.object({
  flow: documentSchema.optional(),
  step: z.string(),
  phrasings: z.array(messageText.min(1, EMPTY)).min(1).max(MAX_PHRASINGS),
  input: valuesSchema.optional(),
  script: (scriptSchema as z.ZodType<Script, Script>)
    .optional()
    .describe('Leads the conversation to the prompt. Without one it starts there.'),
});
export type TryPhrasings = z.infer<typeof tryPhrasingsSchema>;

export const phrasingResultSchema = z.object({
  text: z.string(),
  connection: z.string().nullable().describe('Null if the conversation stays at the prompt.'),
  back: z.boolean().describe('The connection was taken backward.'),
  extracted: valuesSchema,
  decisions: z.array(z.object({ id: z.string(), verdict: z.enum(['true', 'false', 'undecided']), reason: z.string() })),
  error: z.string().nullable(),
});
export type PhrasingResult = z.infer<typeof phrasingResultSchema>;
export const phrasingResultsSchema = z.object({ results: z.array(phrasingResultSchema) });
