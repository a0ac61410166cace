import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Manual } from '../../../pages/manual/manual.tsx';

export const Route = createFileRoute('/_app/manual/$page')({ component: ManualRoute });

function ManualRoute(): ReactNode {
  return <Manual name={Route.useParams().page} />;
}
