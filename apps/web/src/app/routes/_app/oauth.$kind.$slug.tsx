import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SignInReturn } from '../../../pages/tools/oauth/sign-in-return.tsx';

export const Route = createFileRoute('/_app/oauth/$kind/$slug')({ component: Returned });

function Returned(): ReactNode {
  const { kind, slug } = Route.useParams();
  return <SignInReturn kind={kind === 'server' ? kind : 'credential'} slug={slug} />;
}
