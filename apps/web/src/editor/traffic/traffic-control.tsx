import { Activity } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import { create } from 'zustand';
import { Button } from '../../ui/button.tsx';
import { type Command, useCommands } from '../../ui/commands/commands.ts';
import { PERIODS } from './periods.ts';

const TrafficOverlay = lazy(async () => ({ default: (await import('./traffic-overlay.tsx')).TrafficOverlay }));

/** Outside the component, so that the overlay is still on after a look at the runs behind a count. */
const useOverlay = create<{ on: boolean; hours: number }>()(() => ({ on: false, hours: 24 * 7 }));

const toggle = (): void => useOverlay.setState(({ on }) => ({ on: !on }));

const PERIOD_COMMANDS = PERIODS.map(
  ({ value, label }): Command => ({
    id: `traffic.${value}`,
    group: 'View',
    label: `Show traffic of the ${label.toLowerCase()}`,
    keywords: ['runs', 'period'],
    run: () => useOverlay.setState({ on: true, hours: Number(value) }),
  }),
);

export function TrafficControl(): ReactNode {
  const { on, hours } = useOverlay();
  const label = on ? 'Hide traffic' : 'Show traffic';
  useCommands(
    useMemo(() => [{ id: 'traffic', label, group: 'View', keywords: ['runs', 'overlay'], run: toggle }], [label]),
  );
  useCommands(PERIOD_COMMANDS);
  return (
    <>
      <Button size="sm" variant="ghost" icon={Activity} aria-pressed={on} onClick={toggle}>
        Traffic
      </Button>
      <Suspense>
        {on && <TrafficOverlay hours={hours} onPeriod={(chosen) => useOverlay.setState({ hours: chosen })} />}
      </Suspense>
    </>
  );
}
