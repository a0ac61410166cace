import type { Folder } from '@signalbox/contracts/folders';
import type { ReactNode } from 'react';
import { Callout } from '../../ui/callout.tsx';

/** Shown where a move changes who sees a flow. */
export function MoveWarning({ from, to }: { from: (Folder | undefined)[]; to: Folder | undefined }): ReactNode {
  const left = from.filter((folder) => folder !== to);
  if (left.length === 0 || ![...left, to].some((folder) => folder?.people)) return null;
  return (
    <Callout tone="undecided">
      {to?.people ? `Only admins and the people of “${to.name}”` : 'Everyone'} will see what you move, with its past
      runs.
    </Callout>
  );
}
