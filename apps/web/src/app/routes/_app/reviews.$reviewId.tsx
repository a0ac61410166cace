import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ReviewPane } from '../../../pages/reviews/review-pane.tsx';

export const Route = createFileRoute('/_app/reviews/$reviewId')({ component: ReviewRoute });

function ReviewRoute(): ReactNode {
  const { reviewId } = Route.useParams();
  return <ReviewPane key={reviewId} id={reviewId} />;
}
