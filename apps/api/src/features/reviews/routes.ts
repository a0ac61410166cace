import { sameContent } from '@signalbox/conditions';
import {
  decideReviewSchema,
  type Review,
  type ReviewFeedMessage,
  reviewFilterSchema,
  reviewPageSchema,
  reviewSchema,
} from '@signalbox/contracts/reviews';
import { z } from 'zod';
import { personOf } from '../../platform/access/caller.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { serveSocket } from '../../platform/http/serve-socket.ts';
import type { ReviewDeps } from './deps.ts';
import { listReviews, readReview } from './inbox.ts';
import { settleReview, timeOutReview, wasDecidedBy } from './settle.ts';
import { REVIEWS_CHANGED } from './topics.ts';
import { valuesAfter } from './values.ts';

/** How soon an inbox shows a change whose signal was lost. */
const REFRESH_MS = 30_000;

export function reviewRoutes(app: App, deps: ReviewDeps): void {
  const { db, pubsub } = deps;
  const config = { access: 'tester' } as const;
  const one = { params: z.object({ id: z.uuid() }), response: { 200: reviewSchema } };

  app.get(
    '/api/reviews',
    { config, schema: { querystring: reviewFilterSchema, response: { 200: reviewPageSchema } } },
    (request) => listReviews(db, personOf(request), request.query),
  );

  app.get('/api/reviews/:id', { config, schema: one }, (request) =>
    readReview(db, personOf(request), request.params.id),
  );

  app.post('/api/reviews/:id/decision', { config, schema: { ...one, body: decideReviewSchema } }, async (request) => {
    const person = personOf(request);
    const asked = await readReview(db, person, request.params.id);
    const { id, fields, isRequest } = asked;
    const { decision } = request.body;
    if (isRequest && Object.keys(request.body.values ?? {}).length > 0) {
      throw new ApiError(400, "A call can't be changed. Approve it as it is, or deny it and say why.", {
        field: 'values',
      });
    }
    const held = valuesAfter(asked, request.body);
    const values = Object.keys(fields).length > 0 ? held : undefined;
    const comment = request.body.comment?.trim() || undefined;
    const wasFirst = await settleReview(deps, id, { decision, comment, values }, person);
    // Its deadline may have passed since the last look for overdue reviews.
    if (!wasFirst) await timeOutReview(deps, id);
    const review = await readReview(db, person, id);
    if (wasFirst) return review;
    const isOwn = await wasDecidedBy(db, review, person);
    const isSame = (!comment || comment === review.comment) && sameContent(values ?? null, review.values);
    if (isOwn && review.status === decision && isSame) return review;
    const refusal = isOwn
      ? `You have already ${review.status} this, and that can't be changed.`
      : `${whatCameFirst(review)}, so your decision did not count.`;
    throw new ApiError(409, refusal, { code: 'already-settled' });
  });

  app.get('/api/reviews/feed', { websocket: true, config }, (socket) =>
    serveSocket<ReviewFeedMessage>(deps, socket, async ({ send, gone }) => {
      for await (const _ of pubsub.changes(REVIEWS_CHANGED, gone, REFRESH_MS)) await send({ type: 'reviews-changed' });
    }),
  );
}

function whatCameFirst({ status, decidedBy }: Review): string {
  if (decidedBy) return `${decidedBy} ${status} this first`;
  return status === 'withdrawn' ? 'This review was withdrawn' : 'The time for this review has run out';
}
