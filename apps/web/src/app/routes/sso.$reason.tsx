import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SsoRefused } from '../../pages/accounts/sso-refused.tsx';

export const Route = createFileRoute('/sso/$reason')({ component: SsoRoute });

function SsoRoute(): ReactNode {
  return <SsoRefused reason={Route.useParams().reason} />;
}
