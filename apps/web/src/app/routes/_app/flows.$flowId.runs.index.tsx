import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { type RunSearch, runSearchSchema } from '../../../pages/executions/filters.ts';
import { RunsPage } from '../../../pages/executions/runs-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/runs/')({
  // The page checks it. What stands here is part of every first load, and the schema would bring zod along.
  validateSearch: (search) => search as RunSearch,
  component: RunsRoute,
});

function RunsRoute(): ReactNode {
  const navigate = Route.useNavigate();
  const given = Route.useSearch();
  const checked = useMemo(() => runSearchSchema.parse(given), [given]);
  return <RunsPage search={checked} onSearch={(search) => navigate({ search })} />;
}
