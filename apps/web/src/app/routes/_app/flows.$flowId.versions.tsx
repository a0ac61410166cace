import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { VersionsPage } from '../../../pages/versions/versions-page.tsx';

export const Route = createFileRoute('/_app/flows/$flowId/versions')({
  validateSearch: ({ version }): { version?: number } => ({ version: Number(version) || undefined }),
  component: VersionsRoute,
});

function VersionsRoute(): ReactNode {
  return <VersionsPage flowId={Route.useParams().flowId} chosen={Route.useSearch().version} />;
}
