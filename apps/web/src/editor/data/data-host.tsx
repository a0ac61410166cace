import { useEffect, useMemo, useState } from 'react';
import { useRunFeed } from '../../flow-ui/feed/use-run-feed.ts';
import { chooseRun, runsSeenStore } from '../../flow-ui/runs/latest-run.ts';
import { misfitOf, pinsOn, pinsStore } from '../../flow-ui/runs/pins.ts';
import { type Light, useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { useLiveCommands } from '../../ui/commands/commands.ts';
import { toastError } from '../../ui/toast.ts';
import { stillCandidates } from './earlier-preview.ts';
import { removePins } from './remove-pins.ts';
import { useKeptPins } from './use-kept-pins.ts';
import { useStoredRuns } from './use-stored-runs.ts';

/** Does what pins and the Data drawer need done whether or not a panel is open. It draws nothing. */
export function DataHost(): null {
  useKeptPins();
  usePinMarks();
  useStoredTrace();
  return null;
}

function usePinMarks(): void {
  const session = useSession();
  const { all, areOff } = useSessionStore(pinsStore);
  const shape = useSessionState((state) => (all.length > 0 ? state.shape : undefined));
  useLiveCommands([
    {
      id: 'remove-pins',
      group: 'Preview',
      label: 'Remove all pins',
      offered: all.length > 0,
      run: () => removePins(session, all),
    },
  ]);
  useLighting(
    useMemo(() => {
      const marks = [...pinsOn(session, all)].map(([step, pin]): [string, Light] => [
        step.id,
        { pin: areOff ? 'off' : misfitOf(step, pin) ? 'misfit' : 'on' },
      ]);
      return shape && { lights: new Map(marks) };
    }, [session, all, areOff, shape]),
  );
}

/** Loads the chosen run. Once something has been selected, the newest preview stands in while this visit has made none. */
function useStoredTrace(): void {
  const session = useSession();
  const chosen = useSessionStore(runsSeenStore, (seen) => seen.chosen);
  const hasLatest = useSessionStore(runsSeenStore, (seen) => seen.latest !== undefined);
  const isSelecting = useSessionState(({ selection }) => selection.length > 0);
  const [hasSelected, setHasSelected] = useState(false);
  const [earlier, setEarlier] = useState<string[]>();
  const previews = useStoredRuns(['preview', 'rehearsal'], {
    enabled: hasSelected && !hasLatest && earlier === undefined,
    gcTime: 0,
  });
  if (isSelecting && !hasSelected) setHasSelected(true);
  if (previews.length > 0 && earlier === undefined) setEarlier(previews.map(({ id }) => id));
  const { trace, error } = useRunFeed(chosen ?? (hasLatest ? undefined : earlier?.[0]));
  const candidates = earlier && chosen === undefined ? stillCandidates(earlier, trace) : earlier;
  if (candidates !== earlier) setEarlier(candidates);
  // Choosing empties it, also where the run is the same.
  useEffect(() => runsSeenStore(session).setState({ stored: trace }), [session, trace, chosen]);
  useEffect(() => {
    if (!error || chosen === undefined) return;
    toastError(error);
    chooseRun(session, undefined);
  }, [session, error, chosen]);
}
