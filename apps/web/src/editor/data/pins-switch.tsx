import { stepName } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { pinsOn, pinsStore } from '../../flow-ui/runs/pins.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { Checkbox } from '../../ui/toggles.tsx';

/** In the form that starts a preview, while there are pins. */
export function PinsSwitch(): ReactNode {
  const session = useSession();
  const { all, areOff } = useSessionStore(pinsStore);
  const names = useSessionState(() => [...pinsOn(session, all).keys()].map(stepName).join(', '));
  if (names === '') return null;
  return (
    <Checkbox
      label="Use pins"
      hint={names}
      checked={!areOff}
      onChange={(on) => pinsStore(session).setState({ areOff: !on })}
    />
  );
}
