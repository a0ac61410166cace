import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ResetPassword } from '../../pages/accounts/reset-password.tsx';

export const Route = createFileRoute('/reset/$token')({ component: ResetRoute });

function ResetRoute(): ReactNode {
  return <ResetPassword token={Route.useParams().token} />;
}
