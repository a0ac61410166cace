import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SelectionInAddress } from '../../app/selection-in-address.ts';
import { EditorPage } from '../../editor/editor-page.tsx';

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
