import { createFileRoute, Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DraftGate } from '../../../editor/drafts/draft-gate.tsx';
import { DraftNotice } from '../../../editor/drafts/draft-notice.tsx';
import { EditorHeader } from '../../../editor/header/editor-header.tsx';
import { Boundary } from '../../../ui/boundary.tsx';

export const Route = createFileRoute('/_app/flows/$flowId')({ component: FlowRoute });

function FlowRoute(): ReactNode {
  return (
    <DraftGate flowId={Route.useParams().flowId}>
      <Boundary>
        <EditorHeader />
      </Boundary>
      <DraftNotice />
      <Outlet />
    </DraftGate>
  );
}
