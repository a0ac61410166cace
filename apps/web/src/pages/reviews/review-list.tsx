import type { ReviewLine } from '@signalbox/contracts/reviews';
import { Link } from '@tanstack/react-router';
import { Archive, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Shelf, useReviews } from '../../api/reviews.ts';
import { spelt } from '../../flow-ui/values/value-text.ts';
import { Button } from '../../ui/button.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { ReviewStatus } from './review-status.tsx';

const EMPTY: Record<Shelf, ReactNode> = {
  pending: (
    <Empty icon={Inbox} title="Nothing waits for you">
      When a policy or a Review step asks you to decide, it appears here at once.
    </Empty>
  ),
  settled: (
    <Empty icon={Archive} title="Nothing is settled yet">
      Reviews that were decided, timed out or withdrawn stay here for as long as their runs are kept.
    </Empty>
  ),
};

function Line({ review }: { review: ReviewLine }): ReactNode {
  const { id, title, agent, flowName, createdAt } = review;
  return (
    <Link
      to="/reviews/$reviewId"
      params={{ reviewId: id }}
      search={true}
      className="flex flex-col gap-0.5 rounded-md px-2 py-2.5 -outline-offset-2 hover:bg-hover aria-[current]:bg-hover"
    >
      <span className="flex items-center justify-between gap-2">
        <span className="truncate font-medium">{spelt(title)}</span>
        <ReviewStatus review={review} />
      </span>
      <span className="flex justify-between gap-2 text-muted text-xs">
        <span className="truncate">{agent ? `${agent} · ${flowName}` : flowName}</span>
        <RelativeTime time={createdAt} />
      </span>
    </Link>
  );
}

export function ReviewList({ show, query }: { show: Shelf; query: ReturnType<typeof useReviews> }): ReactNode {
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const reviews = pages.flatMap((page) => page.reviews);
        if (reviews.length === 0) return EMPTY[show];
        return (
          <div className="flex flex-col gap-2 p-2">
            <ul aria-label="Reviews" className="flex flex-col gap-px">
              {reviews.map((review) => (
                <li key={review.id}>
                  <Line review={review} />
                </li>
              ))}
            </ul>
            {query.hasNextPage && (
              <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                Show more
              </Button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
