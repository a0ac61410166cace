import type { Fields } from '@signalbox/graph';
import { z } from 'zod';
import { valueSchema, valuesSchema } from './runs.ts';

/** `withdrawn`: the run was cancelled, its caller gave up, or another branch denied the request. */
export const REVIEW_STATES = ['pending', 'approved', 'denied', 'timeout', 'withdrawn'] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** What became of an approved call. `left-to-agent`: it came by the decision API, whose caller makes its own calls. */
const deliverySchema = z.object({
  status: z.enum(['undecided', 'due', 'sending', 'forwarded', 'failed', 'not-sent', 'unknown', 'left-to-agent']),
  reason: z.string().nullable(),
});
export type Delivery = z.infer<typeof deliverySchema>;

/** GET /api/reviews/:reviewId. One stage of a review; a stage that times out is followed by a new one. */
export const reviewSchema = z.object({
  id: z.string(),
  runId: z.string(),
  flowId: z.string(),
  flowName: z.string(),
  step: z.string(),
  title: z.string().describe("The step's title, or else a request's tool, or else the name of the step."),
  details: valueSchema.describe('Null where the step has none.'),
  fields: (valuesSchema as unknown as z.ZodType<Fields, Fields>).describe(
    'What the reviewer may fill in. A request has none.',
  ),
  defaults: valuesSchema.describe('What the fields start with.'),
  values: valuesSchema.nullable().describe('What the fields held when someone decided.'),
  agent: z.string().nullable().describe('The name of the agent that made the request.'),
  reason: z.string().describe('Why it came here.'),
  input: valuesSchema.describe('For a request: `tool`, `server`, `agent` and `args`.'),
  previous: valueSchema.describe('The work that is to be reviewed: the result of the step before. Null in a request.'),
  decisions: z
    .array(z.object({ name: z.string(), verdict: z.enum(['true', 'false', 'undecided']), reason: z.string() }))
    .describe('The last conditions that the run decided on its way here.'),
  isRequest: z.boolean().describe('An agent asked. A run of a policy that someone started is no request.'),
  startedBy: z.string().nullable(),
  reviewers: z.array(z.string()).describe('E-mail addresses. Empty for the admins.'),
  status: z.enum(REVIEW_STATES),
  createdAt: z.iso.datetime(),
  dueAt: z.iso.datetime().nullable(),
  decidedAt: z.iso.datetime().nullable(),
  decidedBy: z.string().nullable(),
  comment: z.string().nullable(),
  delivery: deliverySchema.nullable().describe('For a request, once this review has approved it.'),
});
export type Review = z.infer<typeof reviewSchema>;

/** A review without the parts that may be large. */
export const reviewLineSchema = reviewSchema
  .pick({ id: true, flowName: true, status: true, createdAt: true, dueAt: true, decidedAt: true, decidedBy: true })
  .extend({ title: reviewSchema.shape.title, agent: reviewSchema.shape.agent });
export type ReviewLine = z.infer<typeof reviewLineSchema>;

/** GET /api/reviews: those that ask this person, and all for an admin. Pending: oldest first; settled: newest. */
export const reviewFilterSchema = z.object({
  show: z.enum(['pending', 'settled']).default('pending'),
  cursor: z.uuid().optional(),
});
export type ReviewFilter = z.infer<typeof reviewFilterSchema>;

export const reviewPageSchema = z.object({
  reviews: z.array(reviewLineSchema),
  pending: z.int(),
  next: z.string().nullable(),
});
export type ReviewPage = z.infer<typeof reviewPageSchema>;

export const MAX_COMMENT_LENGTH = 4000;

/** POST /api/reviews/:reviewId/decision → Review. 409, saying who was first, if it is already settled,
 * unless by this very decision. */
export const decideReviewSchema = z.object({
  decision: z.enum(['approved', 'denied']),
  comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
  values: valuesSchema.optional().describe('In place of the defaults. Null empties a field. 400 if they do not fit.'),
});
export type DecideReview = z.infer<typeof decideReviewSchema>;

/** WebSocket /api/reviews/feed: sent on opening, and whenever the inbox should be read again. */
export const reviewFeedMessageSchema = z.object({ type: z.literal('reviews-changed') });
export type ReviewFeedMessage = z.infer<typeof reviewFeedMessageSchema>;
