import type { Connection } from '@signalbox/graph';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentPlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { cancelPanelEdits } from '../../session/panel-mark.ts';
import { closePanel } from '../../session/panes.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { refusesOtherwise, requestDelete } from '../editing/deleting.tsx';

interface FooterProps {
  connection: Connection;
  name: string;
}

/** Edits are made as they are typed, so Save Changes has only to close the panel. */
export function Footer({ connection: { id, routing }, name }: FooterProps): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  if (readOnly) return <p className="flex-1 text-faint text-xs">You can look and try values, but not edit.</p>;
  const remove = async (): Promise<void> => {
    if (refusesOtherwise(currentPlacedFlow(session), [id])) return;
    const body = `${name} is removed${routing ? ', with the hand-offs that it allows' : ''}. Both steps stay.`;
    if (await confirm({ title: 'Delete this connection?', body, action: 'Delete', danger: true }))
      await requestDelete(session, [id]);
  };
  const cancel = (): void => {
    cancelPanelEdits(session);
    closePanel(session);
  };
  return (
    <>
      <Button
        variant="ghost"
        icon={Trash2}
        className="mr-auto -ml-2 px-2 text-failed hover:text-failed"
        onClick={remove}
      >
        Delete
      </Button>
      <Button title="Take back your edits since this panel opened" onClick={cancel}>
        Cancel
      </Button>
      <Button variant="primary" onClick={() => closePanel(session)}>
        Save Changes
      </Button>
    </>
  );
}
