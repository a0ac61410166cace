import { z } from 'zod';
import { valuesSchema } from './runs.ts';

/** `withdrawn`: the run was cancelled, or its caller gave up. */
export const REVIEW_STATES = ['pending', 'approved', 'denied', 'timeout', 'withdrawn'] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** GET /api/reviews/:reviewId. One stage of a review; a stage that times out is followed by a new one. */
export const reviewSchema = z.object({
  id: z.string(),
  runId: z.string(),
  flowId: z.string(),
  flowName: z.string(),
  step: z.string(),
  reason: z.string().describe('Why it came here.'),
  input: valuesSchema.describe('For a request: `tool`, `server`, `agent` and `args`.'),
  isRequest: z.boolean(),
  reviewers: z.array(z.string()).describe('E-mail addresses. Empty for the admins.'),
  status: z.enum(REVIEW_STATES),
  createdAt: z.iso.datetime(),
  dueAt: z.iso.datetime().nullable(),
  decidedAt: z.iso.datetime().nullable(),
  decidedBy: z.string().nullable(),
  comment: z.string().nullable(),
});
export type Review = z.infer<typeof reviewSchema>;

/** GET /api/reviews: those that ask this person, and all for an admin. Pending: oldest first; settled: newest. */
export const reviewFilterSchema = z.object({
  show: z.enum(['pending', 'settled']).default('pending'),
  cursor: z.uuid().optional(),
});
export const reviewPageSchema = z.object({
  reviews: z.array(reviewSchema),
  pending: z.int(),
  next: z.string().nullable(),
});
export type ReviewPage = z.infer<typeof reviewPageSchema>;

/** POST /api/reviews/:reviewId/decision → Review. 409, saying who was first, if it is already settled. */
export const decideReviewSchema = z.object({
  decision: z.enum(['approved', 'denied']),
  comment: z.string().max(4000).optional(),
});
export type DecideReview = z.infer<typeof decideReviewSchema>;

/** WebSocket /api/reviews/feed: sent on opening, and whenever the inbox should be read again. */
export const reviewFeedMessageSchema = z.object({ type: z.literal('reviews-changed') });
export type ReviewFeedMessage = z.infer<typeof reviewFeedMessageSchema>;
