import type { PresenceMessage } from '@signalbox/contracts/flows';
import { type ReactNode, useEffect, useState } from 'react';
import { queryClient } from '../../api/query-client.ts';
import { usePerson } from '../../api/signed-in.ts';
import { listen } from '../../api/socket.ts';
import { useSession } from '../../session/context.ts';
import { draftStore, reloadDraft } from '../../session/drafts/open-draft.ts';
import { checkServer } from '../../session/drafts/server-watch.ts';
import { savingStore } from '../../session/drafts/versions.ts';
import type { FlowSession } from '../../session/session.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { toast } from '../../ui/toast.ts';
import { Tooltip } from '../../ui/tooltip.tsx';

const MOST_SHOWN = 4;

function announce(
  session: FlowSession,
  flowId: string,
  { by, version, revision }: Extract<PresenceMessage, { type: 'saved' }>,
  me: string,
): void {
  void queryClient.invalidateQueries({ queryKey: ['flow', flowId] });
  const behind = revision > (draftStore(session).getState().open?.sync.revision ?? revision);
  // This tab's own Save may be announced before it is answered.
  if (by.id === me && (!behind || savingStore(session).getState().saving)) return;
  const offer = {
    action: { label: 'Load it', onClick: () => reloadDraft(session) },
    duration: Number.POSITIVE_INFINITY,
    closeButton: true,
  };
  const news = by.id === me ? `You saved version ${version} in another tab` : `${by.name} saved version ${version}`;
  toast(news, { id: flowId, ...(behind && offer) });
}

/** Who else has this flow open, and a notice when they save. */
export function Presence({ flowId }: { flowId: string }): ReactNode {
  const session = useSession();
  const me = usePerson().id;
  const [others, setOthers] = useState<{ id: string; name: string }[]>([]);
  useEffect(() => {
    const stop = listen<PresenceMessage>(() => `/flows/${flowId}/presence`, {
      onConnected(connected) {
        if (connected) return;
        setOthers([]);
        checkServer();
      },
      onMessage(message) {
        if (message.type === 'present') setOthers(message.people.filter(({ id }) => id !== me));
        else announce(session, flowId, message, me);
      },
    });
    return () => {
      stop();
      toast.dismiss(flowId);
    };
  }, [session, flowId, me]);
  if (others.length === 0) return null;
  return (
    <Tooltip content={`Also here: ${others.map(({ name }) => name).join(', ')}`}>
      <ul aria-label="Also here" className="flex items-center -space-x-1">
        {others.slice(0, MOST_SHOWN).map(({ id, name }) => (
          <li key={id}>
            <Avatar name={name} className="ring-2 ring-surface" />
          </li>
        ))}
        {others.length > MOST_SHOWN && <li className="pl-2 text-faint text-xs">+{others.length - MOST_SHOWN}</li>}
      </ul>
    </Tooltip>
  );
}
