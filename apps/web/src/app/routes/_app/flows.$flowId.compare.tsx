import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ComparePage, type Pair } from '../../../pages/publish/compare-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/compare')({
  validateSearch: ({ from, to }): Partial<Pair> => ({ from: Number(from) || undefined, to: Number(to) || undefined }),
  component: CompareRoute,
});

function CompareRoute(): ReactNode {
  const navigate = Route.useNavigate();
  return <ComparePage {...Route.useParams()} {...Route.useSearch()} onChoose={(search) => navigate({ search })} />;
}
