import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { runSearchSchema } from '../../executions/filters.ts';
import { RunsPage } from '../../executions/runs-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/runs/')({
  validateSearch: runSearchSchema,
  component: RunsRoute,
});

function RunsRoute(): ReactNode {
  const navigate = Route.useNavigate();
  return <RunsPage search={Route.useSearch()} onSearch={(search) => navigate({ search })} />;
}
