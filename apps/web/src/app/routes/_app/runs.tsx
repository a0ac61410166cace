import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { AllRunsPage } from '../../../pages/executions/all-runs-page.tsx';
import { type AllRunsSearch, allRunsSearchSchema } from '../../../pages/executions/filters.ts';

export const Route = createFileRoute('/_app/runs')({
  // The page checks it, so that zod stays out of the first load.
  validateSearch: (search) => search as AllRunsSearch,
  component: AllRunsRoute,
});

function AllRunsRoute(): ReactNode {
  const navigate = Route.useNavigate();
  const given = Route.useSearch();
  const checked = useMemo(() => allRunsSearchSchema.parse(given), [given]);
  return <AllRunsPage search={checked} onSearch={(search) => navigate({ search })} />;
}
