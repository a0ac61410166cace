import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RunPage } from '../../../pages/executions/run-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/runs/$runId')({
  validateSearch: ({ at }): { at?: string } => ({ at: at?.toString() }),
  component: RunRoute,
});

function RunRoute(): ReactNode {
  const navigate = Route.useNavigate();
  const select = (at: string | undefined): void => void navigate({ search: { at }, replace: true });
  return <RunPage {...Route.useParams()} selected={Route.useSearch().at} onSelect={select} />;
}
