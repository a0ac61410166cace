import type { Connection, Flow } from '@signalbox/graph';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentPlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { closePanel } from '../../session/panes.ts';
import { restoreConnection } from '../../session/restore-connection.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { refusesOtherwise, requestDelete } from '../editing/deleting.tsx';

interface FooterProps {
  connection: Connection;
  name: string;
  /** The flow as it was when the panel opened. */
  opened: Flow;
}

/** Edits are made as they are typed, so Save Changes has only to close the panel. */
export function Footer({ connection: { id, routing }, name, opened }: FooterProps): ReactNode {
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
    restoreConnection(session, id, opened);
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
      <Button title="Put the connection back as it was when this panel opened" onClick={cancel}>
        Cancel
      </Button>
      <Button variant="primary" onClick={() => closePanel(session)}>
        Save Changes
      </Button>
    </>
  );
}
