import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Join } from '../../pages/accounts/join.tsx';

export const Route = createFileRoute('/join/$token')({ component: JoinRoute });

function JoinRoute(): ReactNode {
  return <Join token={Route.useParams().token} />;
}
