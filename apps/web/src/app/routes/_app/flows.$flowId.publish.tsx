import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PublishPage } from '../../../pages/publish/publish-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/publish')({
  validateSearch: ({ version }): { version?: number } => ({ version: Number(version) || undefined }),
  component: PublishRoute,
});

function PublishRoute(): ReactNode {
  return <PublishPage version={Route.useSearch().version} />;
}
