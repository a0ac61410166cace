import type { Review } from '@signalbox/contracts/reviews';
import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReview } from '../../api/reviews.ts';
import { unlessDeleted } from '../../api/unless-deleted.ts';
import { useReviewFields } from '../../editor/preview/forms/use-review-fields.ts';
import { spelt } from '../../flow-ui/values/value-text.ts';
import { buttonClass } from '../../ui/button.tsx';
import { cn } from '../../ui/cn.ts';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Decision } from './decision.tsx';
import { ReviewFacts } from './review-facts.tsx';
import { ReviewFields } from './review-fields.tsx';
import { ReviewStatus } from './review-status.tsx';

const COLUMN = 'mx-auto flex w-full max-w-3xl flex-col px-4 md:px-8';

export function ReviewPane({ id }: { id: string }): ReactNode {
  const query = unlessDeleted(useReview(id));
  return (
    <>
      <div className="border-b p-1.5 lg:hidden">
        <Link to="/reviews" search={true} activeOptions={{ exact: true }} className={buttonClass({ variant: 'ghost' })}>
          <ArrowLeft aria-hidden size={14} /> All reviews
        </Link>
      </div>
      <Loaded query={query}>{(review) => <OpenReview key={review.id} review={review} />}</Loaded>
    </>
  );
}

function OpenReview({ review }: { review: Review }): ReactNode {
  const form = useReviewFields(review);
  return (
    <article aria-label="Review" className="flex min-h-0 flex-1 flex-col">
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className={cn(COLUMN, 'gap-6 py-4 md:py-7')}>
          <header>
            <div className="flex items-center justify-between gap-3">
              <h2 className="wrap-anywhere min-w-0 font-semibold text-xl tracking-tight">{spelt(review.title)}</h2>
              <ReviewStatus review={review} />
            </div>
            <p className="mt-0.5 text-muted">
              {review.isRequest ? 'Tool call' : 'Review step'} · <RelativeTime time={review.createdAt} /> ·{' '}
              <Link
                to="/flows/$flowId/runs/$runId"
                params={{ flowId: review.flowId, runId: review.runId }}
                className="text-accent underline underline-offset-2"
              >
                Open the run
              </Link>
            </p>
          </header>
          <ReviewFacts review={review}>
            <ReviewFields review={review} form={form} />
          </ReviewFacts>
        </div>
      </div>
      <div className="border-t">
        <div className={cn(COLUMN, 'gap-3 py-3 md:py-4')}>
          <Decision review={review} form={form} />
        </div>
      </div>
    </article>
  );
}
