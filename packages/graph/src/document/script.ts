import { z } from 'zod';
import { jsonObjectSchema, type Known, OUTCOMES, WEBHOOK_METHODS } from './steps.ts';
import { variablesSchema } from './variables.ts';

const delayMs = z.number().nonnegative().optional();
/** What an agent says while it uses a tool or hands off. */
const remark = z.string().optional();
const delegationSchema = z.object({ delegate: z.string(), task: z.string().optional(), text: remark, delayMs });
const toolUseSchema = z.object({
  tool: z.string(),
  args: jsonObjectSchema.optional(),
  result: z.json().optional(),
  error: z.string().optional(),
  text: remark,
  delayMs,
});

/** What a person does with a chat that is handed over. `timeout` is for nobody coming. */
export const HANDOVER_ACTS = ['take', 'say', 'leave', 'return', 'end', 'timeout'] as const;
export type HandoverAct = (typeof HANDOVER_ACTS)[number];

/** What stands in for one call. Keys that a form doesn't name are kept, like anywhere in the document. */
const replySchema = z.union(
  [
    z.string(),
    z.boolean(),
    z.array(delegationSchema.loose()).min(1),
    z.array(toolUseSchema.loose()).min(1),
    toolUseSchema.loose(),
    delegationSchema.loose(),
    z.looseObject({ transfer: z.string(), text: remark, delayMs }),
    z.looseObject({ choice: z.string(), delayMs }),
    z.looseObject({
      act: z.enum(HANDOVER_ACTS),
      text: z.string().optional(),
      by: z.string().optional(),
      /** How many of the script's messages come first. */
      hears: z.int().nonnegative().optional(),
      delayMs,
    }),
    z.looseObject({
      error: z.string(),
      status: z.number().optional(),
      body: z.json().optional(),
      retryAfterSeconds: z.number().nonnegative().optional(),
      /** It is not tried again. */
      final: z.boolean().optional(),
      delayMs,
    }),
    z.looseObject({ text: z.string(), done: z.boolean().optional(), goBack: z.boolean().optional(), delayMs }),
    z.looseObject({ result: z.json(), delayMs }),
  ],
  'A reply is text, true, false, or an object with one of: text, result, error, tool, choice, transfer, delegate, act',
);
export type ScriptedToolUse = z.infer<typeof toolUseSchema>;
export type ScriptedDelegation = z.infer<typeof delegationSchema>;
type ReplyForm = z.infer<typeof replySchema>;
export type Reply = Known<Exclude<ReplyForm, unknown[]>> | ScriptedToolUse[] | ScriptedDelegation[];

const extraction = { extract: jsonObjectSchema.optional(), error: z.string().optional() };
const messageSchema = z.union([
  z.string(),
  z.looseObject({
    text: z.string(),
    /** What is attached to it. */
    file: z.object({ id: z.string().optional(), name: z.string(), type: z.string(), size: z.number() }).optional(),
    ...extraction,
    /** By prompt: what it reads instead, where prompts read one message differently. */
    at: z.record(z.string(), z.looseObject(extraction)).optional(),
  }),
]);
export type ScriptedMessage = Known<z.infer<typeof messageSchema>>;

const reviewDecisionSchema = z.enum(['approved', 'denied', 'timeout']);
export type ReviewDecision = z.infer<typeof reviewDecisionSchema>;

const scriptedReviewSchema = z.union(
  [
    reviewDecisionSchema,
    z.looseObject({
      decision: reviewDecisionSchema,
      /** In place of the defaults. Null empties a field. */
      values: jsonObjectSchema.optional(),
      comment: z.string().optional(),
      by: z.string().optional(),
    }),
  ],
  'It should be one of approved, denied, timeout, or an object with one of those as its decision',
);
export type ScriptedReview = Known<z.infer<typeof scriptedReviewSchema>>;

const timeSchema = z.union(
  [z.iso.datetime({ offset: true }), z.iso.date()],
  'A time looks like 2027-03-27T12:00:00Z, or 2027-03-27',
);

/** A webhook's call. What is left out is as in a bare POST. */
export const givenRequestSchema = z.looseObject({
  method: z.enum(WEBHOOK_METHODS).optional(),
  query: jsonObjectSchema.optional(),
  headers: jsonObjectSchema.optional(),
});
export type GivenRequest = Known<z.infer<typeof givenRequestSchema>>;

/** Ids are compared exactly as they are, so one that a database would have to change is refused. */
export const userIdSchema = z
  .string()
  .min(1, "A user's id must not be empty")
  .max(200, "A user's id holds at most 200 characters")
  .refine((id) => !/[\p{Cc}\p{Cs}]/u.test(id), "A user's id must be plain text, with no control characters");

export const scriptSchema = z.looseObject({
  input: jsonObjectSchema.optional(),
  request: givenRequestSchema.optional(),
  /** The variables that the run reads. */
  env: variablesSchema.optional(),
  trigger: z.string().optional(),
  /** Whom the run is for, as if a site had signed this id. */
  user: userIdSchema.optional(),
  /** When the run starts. */
  now: timeSchema.optional(),
  replies: z.record(z.string(), z.array(replySchema as z.ZodType<Reply>)).optional(),
  messages: z.array(messageSchema).optional(),
  /** Whether the run starts as a chat. Without it, one with `messages` does. */
  chat: z.boolean().optional(),
  reviews: z.record(z.string(), z.union([scriptedReviewSchema, z.array(scriptedReviewSchema)])).optional(),
});
export type Script = Known<z.infer<typeof scriptSchema>>;

export const expectationSchema = z.looseObject({
  ran: z.array(z.string()).optional(),
  visited: z.array(z.string()).optional(),
  skipped: z.array(z.string()).optional(),
  status: z.enum(['completed', 'failed', 'capped', 'waiting', 'cancelled']).optional(),
  outcome: z.enum(OUTCOMES).nullable().optional(),
  stm: jsonObjectSchema.optional(),
  /** The names of all the files that the run's answers cite, in any order. */
  cited: z.array(z.string()).optional(),
  /** All of the run's result. */
  result: z.json().optional(),
  /** What a Respond sends, or null for nothing. Only the parts and headers that are named count. */
  response: z
    .looseObject({
      status: z.int().optional(),
      headers: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
      body: z.json().optional(),
    })
    .nullable()
    .optional(),
});
export type Expectation = Known<z.infer<typeof expectationSchema>>;

export const testSchema = scriptSchema.extend({ name: z.string(), expect: expectationSchema.optional() });
export type FlowTest = Script & { name: string; expect?: Expectation };
