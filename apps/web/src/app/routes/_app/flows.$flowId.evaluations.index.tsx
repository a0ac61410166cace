import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EvaluationsPage } from '../../../pages/evaluations/evaluations-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/evaluations/')({
  validateSearch: ({ version }): { version?: number } => ({ version: Number(version) || undefined }),
  component: EvaluationsRoute,
});

function EvaluationsRoute(): ReactNode {
  return <EvaluationsPage {...Route.useParams()} {...Route.useSearch()} />;
}
