import type { ReactNode } from 'react';
import { useLatestTrace } from '../../flow-ui/runs/latest-run.ts';
import { Badge } from '../../ui/badge.tsx';
import { useBreakpointMarks } from './breakpoints.ts';

/** On the Preview tab's label, so it is there whether or not the tab is open. */
export function PreviewBadge(): ReactNode {
  useBreakpointMarks();
  const trace = useLatestTrace();
  return trace?.status === 'paused' && !trace.start?.chat ? <Badge tone="undecided">Your turn</Badge> : null;
}
