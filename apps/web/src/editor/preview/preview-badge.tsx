import type { ReactNode } from 'react';
import { runsSeenStore } from '../../flow-ui/runs/latest-run.ts';
import { useSessionStore } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { useBreakpointMarks } from './breakpoints.ts';

/** On the Preview tab's label, so it is there whether or not the tab is open. */
export function PreviewBadge(): ReactNode {
  useBreakpointMarks();
  const isPaused = useSessionStore(
    runsSeenStore,
    ({ followed }) => followed?.status === 'paused' && !followed.start?.chat,
  );
  return isPaused ? <Badge tone="undecided">Your turn</Badge> : null;
}
