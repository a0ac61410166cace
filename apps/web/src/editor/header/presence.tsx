import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { usePerson } from '../../api/signed-in.ts';
import { useSessionStore } from '../../session/context.ts';
import { syncStore } from '../../session/sync/sync-store.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Tooltip } from '../../ui/tooltip.tsx';

const MOST_SHOWN = 4;

/** Who else has this flow open. */
export function Presence(): ReactNode {
  const me = usePerson().id;
  const names = useSessionStore(
    syncStore,
    useShallow(({ peers }) => Object.fromEntries(peers.map(({ person }) => [person.id, person.name]))),
  );
  const others = Object.entries(names).flatMap(([id, name]) => (id === me ? [] : { id, name }));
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
