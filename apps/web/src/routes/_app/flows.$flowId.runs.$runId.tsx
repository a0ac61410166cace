import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { RunPage } from '../../executions/run-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/runs/$runId')({
  validateSearch: z.object({ at: z.string().optional().catch(undefined) }),
  component: RunRoute,
});

function RunRoute(): ReactNode {
  const navigate = Route.useNavigate();
  const select = (at: string | undefined): void => void navigate({ search: { at }, replace: true });
  return <RunPage {...Route.useParams()} selected={Route.useSearch().at} onSelect={select} />;
}
