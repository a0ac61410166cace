import { Activity } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import { useSession, useSessionStore } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { Button } from '../../ui/button.tsx';
import { type Command, useCommands } from '../../ui/commands/commands.ts';
import { PERIODS } from './periods.ts';

const TrafficOverlay = lazy(async () => ({ default: (await import('./traffic-overlay.tsx')).TrafficOverlay }));

/** Outside the component, so that the overlay is still on after a look at the runs behind a count. */
const overlayStore = sessionStore<{ on: boolean; hours: number }>(() => ({ on: false, hours: 24 * 7 }));

const toggle = (session: FlowSession): void => overlayStore(session).setState(({ on }) => ({ on: !on }));

function periodCommands(session: FlowSession): Command[] {
  return PERIODS.map(({ value, label }) => ({
    id: `traffic.${value}`,
    group: 'View',
    label: `Show traffic of the ${label.toLowerCase()}`,
    keywords: ['runs', 'period'],
    run: () => overlayStore(session).setState({ on: true, hours: Number(value) }),
  }));
}

export function TrafficControl(): ReactNode {
  const session = useSession();
  const { on, hours } = useSessionStore(overlayStore);
  const label = on ? 'Hide traffic' : 'Show traffic';
  useCommands(
    useMemo(
      () => [{ id: 'traffic', label, group: 'View', keywords: ['runs', 'overlay'], run: () => toggle(session) }],
      [session, label],
    ),
  );
  useCommands(useMemo(() => periodCommands(session), [session]));
  return (
    <>
      <Button size="sm" variant="ghost" icon={Activity} aria-pressed={on} onClick={() => toggle(session)}>
        Traffic
      </Button>
      <Suspense>
        {on && (
          <TrafficOverlay hours={hours} onPeriod={(chosen) => overlayStore(session).setState({ hours: chosen })} />
        )}
      </Suspense>
    </>
  );
}
