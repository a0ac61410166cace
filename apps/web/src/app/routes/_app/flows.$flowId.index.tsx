import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditorPage } from '../../../editor/shell/editor-page.tsx';
import { PreviewInAddress } from '../../../editor/shell/preview-in-address.ts';
import { SelectionInAddress } from '../../../editor/shell/selection-in-address.ts';

interface EditorSearch {
  /** The selected step or connection. */
  at?: string;
  /** A run to show in Preview. */
  preview?: string;
}

export const Route = createFileRoute('/_app/flows/$flowId/')({
  validateSearch: ({ at, preview }): EditorSearch => ({ at: at?.toString(), preview: preview?.toString() }),
  component: EditorRoute,
});

function EditorRoute(): ReactNode {
  return (
    <>
      <SelectionInAddress />
      <PreviewInAddress />
      <EditorPage />
    </>
  );
}
