import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SetUpByLink } from '../../pages/accounts/set-up.tsx';

export const Route = createFileRoute('/setup/$token')({ component: SetupRoute });

function SetupRoute(): ReactNode {
  return <SetUpByLink token={Route.useParams().token} />;
}
