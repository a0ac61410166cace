import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditorPage } from '../../../editor/shell/editor-page.tsx';
import { SelectionInAddress } from '../../../editor/shell/selection-in-address.ts';

interface EditorSearch {
  /** The selected step or connection. */
  at?: string;
}

export const Route = createFileRoute('/_app/flows/$flowId/')({
  validateSearch: ({ at }): EditorSearch => ({ at: at?.toString() }),
  component: EditorRoute,
});

function EditorRoute(): ReactNode {
  return (
    <>
      <SelectionInAddress />
      <EditorPage />
    </>
  );
}
