import { type RunState, wentWrong } from '@signalbox/contracts/runs';
import { Link } from '@tanstack/react-router';
import { CircleCheck, CircleEllipsis, CircleMinus, CircleX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { spentText } from '../../flow-ui/costs/spent-text.ts';
import { STATUS_WORDS, WITH_FAILURES } from '../../flow-ui/feed/words.ts';
import { cn } from '../../ui/cn.ts';
import { RelativeTime } from '../../ui/relative-time.tsx';
import type { ListedFlow } from './filters.ts';

interface CellProps {
  flow: ListedFlow;
  /** Where the counts begin. */
  since?: string;
}

const LINK = 'relative py-1 hover:underline';

function markOf(run: { status: RunState; failures: number }): [LucideIcon, string] {
  if (wentWrong(run)) return [CircleX, 'text-failed'];
  if (run.status === 'completed') return [CircleCheck, 'text-passed'];
  return [run.status === 'cancelled' ? CircleMinus : CircleEllipsis, 'text-faint'];
}

export function LastRun({ flow: { id: flowId, health } }: CellProps): ReactNode {
  const run = health?.lastRun;
  if (!run) return null;
  const [Icon, colour] = markOf(run);
  const words = wentWrong(run) && run.status === 'completed' ? WITH_FAILURES : STATUS_WORDS[run.status];
  return (
    <Link
      to="/flows/$flowId/runs/$runId"
      params={{ flowId, runId: run.id }}
      className={cn(LINK, 'inline-flex items-center gap-1.5')}
    >
      <Icon role="img" aria-label={words} size={14} className={colour} />
      <RelativeTime time={run.createdAt} />
    </Link>
  );
}

export function Failures({ flow: { id: flowId, name, health }, since }: CellProps): ReactNode {
  if (!health?.wentWrong) return null;
  const count = `${health.wentWrong}${health.hasMoreWrong ? '+' : ''}`;
  return (
    <Link
      to="/flows/$flowId/runs"
      params={{ flowId }}
      search={{ status: 'went-wrong', since }}
      aria-label={`${count} went wrong in ${name}`}
      className={cn(LINK, '-mr-2 px-2 font-medium text-failed')}
    >
      {count}
    </Link>
  );
}

export function hasCost({ health }: ListedFlow): boolean {
  return Boolean(health?.knownCost || health?.unknownRequests);
}

export function Cost({ flow, since }: CellProps): ReactNode {
  if (!flow.health || !hasCost(flow)) return null;
  return (
    <Link to="/flows/$flowId/runs" params={{ flowId: flow.id }} search={{ since }} className={LINK}>
      {spentText(flow.health)}
    </Link>
  );
}
