import { hasEnded, isPreview, type RunSummary } from '@signalbox/contracts/runs';
import type { TimerCall } from '@signalbox/engine';
import { FastForward, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHasRole } from '../../api/signed-in.ts';
import { useRunRequest } from '../../flow-ui/runs/run-requests.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';

const SKIP_A_REAL_WAIT = {
  title: 'Skip this wait?',
  body: 'This is a real run. What comes after the wait happens now, and the audit log records that you skipped it.',
  action: 'Skip ahead',
};

/** Until when a run waits, and the way to end that now. Of several waits it shows the first to end. */
export function WaitNotice({ run, trace }: { run: RunSummary; trace: Trace }): ReactNode {
  const [first, ...others] = [...trace.timers.values()].sort((a, b) => a.until - b.until);
  if (!first || hasEnded(trace.status) || run.source === 'rehearsal') return null;
  const { before, until } = first;
  const time = new Date(until).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  return (
    <section aria-label="Wait" className="flex min-h-10 shrink-0 items-center gap-2 border-b bg-sunken px-3 py-1">
      <Hourglass aria-hidden size={14} className="text-undecided" />
      <p className="min-w-0 flex-1">
        {before ? `Attempt ${before.number} of ${before.of} is due` : 'Waits until'} {time}{' '}
        <span className="text-muted">
          (<RelativeTime time={until} />){others.length > 0 && `, and ${others.length} more after that`}
        </span>
      </p>
      <SkipAhead key={first.id} run={run} timer={first} />
    </section>
  );
}

function SkipAhead({ run: { id, source }, timer }: { run: RunSummary; timer: TimerCall }): ReactNode {
  const request = useRunRequest(id, 'skip');
  const maySkip = useHasRole(isPreview(source) ? 'tester' : source === 'request' ? 'admin' : 'developer');
  const skip = async (): Promise<void> => {
    if (isPreview(source) || (await confirm(SKIP_A_REAL_WAIT))) request.mutate({ call: timer.id });
  };
  if (!maySkip) return null;
  return (
    <Button size="sm" icon={FastForward} busy={request.isPending || request.isSuccess} onClick={skip}>
      Skip ahead
    </Button>
  );
}
