import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ReviewsPage } from '../../../pages/reviews/reviews-page.tsx';

export const Route = createFileRoute('/_app/reviews')({
  validateSearch: ({ show }): { show?: 'settled' } => ({ show: show === 'settled' ? show : undefined }),
  component: ReviewsRoute,
});

function ReviewsRoute(): ReactNode {
  return <ReviewsPage show={Route.useSearch().show ?? 'pending'} />;
}
