import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { HandoverPane } from '../../../pages/handovers/handover-pane.tsx';

export const Route = createFileRoute('/_app/handovers/$handoverId')({ component: HandoverRoute });

function HandoverRoute(): ReactNode {
  const { handoverId } = Route.useParams();
  return <HandoverPane key={handoverId} id={handoverId} />;
}
