import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EvaluationPage } from '../../../pages/evaluations/evaluation-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/evaluations/$evaluationId')({ component: EvaluationRoute });

function EvaluationRoute(): ReactNode {
  const params = Route.useParams();
  return <EvaluationPage key={params.evaluationId} {...params} />;
}
