import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DataSetPage } from '../../../pages/evaluations/data-set-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/evaluations/data/$dataSetId')({
  validateSearch: ({ version }): { version?: number } => ({ version: Number(version) || undefined }),
  component: DataSetRoute,
});

function DataSetRoute(): ReactNode {
  const params = Route.useParams();
  return <DataSetPage key={params.dataSetId} {...params} {...Route.useSearch()} />;
}
