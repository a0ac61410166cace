import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { HandoversPage } from '../../../pages/handovers/handovers-page.tsx';

export const Route = createFileRoute('/_app/handovers')({
  validateSearch: ({ show }): { show?: 'closed' } => ({ show: show === 'closed' ? show : undefined }),
  component: HandoversRoute,
});

function HandoversRoute(): ReactNode {
  return <HandoversPage show={Route.useSearch().show ?? 'open'} />;
}
