import { stepName } from '@signalbox/graph';
import { CirclePause } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { useRunRequest } from '../../flow-ui/runs/run-requests.ts';
import { shownNow, useShown } from '../../flow-ui/runs/shown-runs.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Kbd } from '../../ui/kbd.tsx';
import { Popover } from '../../ui/popover.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { toggleBreakpoint } from './breakpoints.ts';

/** Tells a run that is under way of each change to the breakpoints. */
export function useBreakpointsIn(runId: string, underWay: boolean): void {
  const session = useSession();
  const { breakpoints } = useShown();
  const debug = useRunRequest(runId, 'debug');
  const tell = useEffectEvent((list: string[]): void => {
    if (underWay) debug.mutate({ breakpoints: list });
  });
  // The run was started with the first list, so only a later one is news.
  const first = useMemo(() => shownNow(session).breakpoints, [session]);
  useEffect(() => {
    if (breakpoints && breakpoints !== first) tell(breakpoints);
  }, [breakpoints, first]);
}

export function BreakpointMenu(): ReactNode {
  const session = useSession();
  const steps = useSessionState((state) => state.flow.steps);
  const ids = new Set(useShown().breakpoints);
  const set = steps.filter(({ id }) => ids.has(id));
  const trigger = (
    <Button size="sm" variant="ghost" icon={CirclePause}>
      {set.length > 0 ? `Breakpoints (${set.length})` : 'Breakpoints'}
    </Button>
  );
  return (
    <Popover label="Breakpoints" align="end" trigger={trigger} className="flex flex-col gap-2">
      <p className="text-muted">
        A preview pauses before these steps. <Kbd keys="F9" /> sets one on the selected step.
      </p>
      {set.map((step) => (
        <Checkbox key={step.id} label={stepName(step)} checked onChange={() => toggleBreakpoint(session, step.id)} />
      ))}
      <Select
        aria-label="Add a breakpoint"
        placeholder="Add a step…"
        value={undefined}
        onChange={(id) => toggleBreakpoint(session, id)}
        options={steps.filter(({ id }) => !ids.has(id)).map((step) => ({ value: step.id, label: stepName(step) }))}
      />
    </Popover>
  );
}
