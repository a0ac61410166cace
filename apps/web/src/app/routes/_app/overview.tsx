import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { OverviewPage } from '../../../pages/overview/overview-page.tsx';
import { type Period, periodNamed } from '../../../pages/overview/periods.ts';

export const Route = createFileRoute('/_app/overview')({
  validateSearch: (search) => search as { period?: Period },
  component: OverviewRoute,
});

function OverviewRoute(): ReactNode {
  const navigate = Route.useNavigate();
  const { period } = Route.useSearch();
  return <OverviewPage period={periodNamed(period)} onPeriod={(period) => navigate({ search: { period } })} />;
}
