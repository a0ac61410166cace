import type { Debug } from '@signalbox/contracts/previews';
import { hasEnded, isPreview, type RunSummary } from '@signalbox/contracts/runs';
import { Link } from '@tanstack/react-router';
import { Drama, FlaskConical, Link2, Play, Square, StepForward, WifiOff, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { StatusBadge } from '../../flow-ui/feed/status-badge.tsx';
import { useRunRequest } from '../../flow-ui/runs/run-requests.ts';
import type { RunTab } from '../../flow-ui/runs/shown-runs.ts';
import { hasFailures, type Trace, waitsOnOtherRuns } from '../../flow-ui/runs/trace.ts';
import { useViewCommands } from '../../flow-ui/runs/view-commands.ts';
import { useSession } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { CopyField, copyText } from '../../ui/copy-field.tsx';
import { isFocusLost } from '../../ui/lost-focus.ts';
import { Popover } from '../../ui/popover.tsx';
import { keepRun } from '../tests/keep-run.ts';
import { useStop } from './use-stop.ts';
import { WaitNotice } from './wait-notice.tsx';

interface RunBarProps {
  /** Absent on the run's own page. */
  tab?: RunTab;
  run: RunSummary;
  trace: Trace;
  reconnecting: boolean;
  onClose?: () => void;
  children?: ReactNode;
}

/** A stored run's state, and all that can be done to it. */
export function RunBar({ tab, run, trace, reconnecting, onClose, children }: RunBarProps): ReactNode {
  const session = useSession();
  const { canStop, isStopping, stop } = useStop(run, trace);
  const debug = useRunRequest(run.id, 'debug');
  const ended = hasEnded(trace.status);
  const paused = trace.pausedAt !== undefined;
  const canKeep = trace.executions.size > 0 && !trace.start?.given && (ended || trace.status === 'waiting');
  const goOn = (action: Debug['action']) => () => debug.mutate({ action });
  useViewCommands(tab, [
    { id: 'step', label: 'Next step', shortcuts: ['F10'], whileTyping: true, offered: paused, run: goOn('step') },
    {
      id: 'continue',
      label: 'Continue the run',
      shortcuts: ['F8'],
      whileTyping: true,
      offered: paused,
      run: goOn('continue'),
    },
    { id: 'keep', label: 'Keep the run as a test', offered: canKeep, run: () => keepRun(session, trace) },
    { id: 'stop', label: 'Stop the run', keywords: ['cancel'], offered: canStop, run: stop },
    { id: 'link', label: 'Copy the link to the run', keywords: ['share'], run: () => copyText(linkTo(run)) },
    { id: 'clear', label: 'Clear the run', offered: ended && onClose !== undefined, run: () => onClose?.() },
  ]);
  // The button that gave the last reply, or stopped the run, has gone. Keep as test is a few Tabs on from here.
  const statusRef = useRef<HTMLElement>(null);
  const [wasOver] = useState(ended);
  useEffect(() => {
    if (ended && !wasOver && isFocusLost()) statusRef.current?.focus();
  }, [ended, wasOver]);
  const isQueued = run.status === 'queued' && trace.status === 'running';
  const status = waitsOnOtherRuns(trace) ? 'waiting' : isQueued ? 'queued' : trace.status;
  const bar = (
    <div data-run={run.id} className="flex min-h-10 shrink-0 flex-wrap items-center gap-1.5 border-b px-3 py-1">
      <span ref={statusRef} tabIndex={-1} role="status" aria-label="Run status" className="inline-flex rounded-md">
        <StatusBadge status={status} failed={hasFailures(trace)} outcome={trace.outcome} />
      </span>
      {run.source === 'rehearsal' && (
        <Badge tone="model" icon={Drama} title="No model or tool is called">
          Rehearsal
        </Badge>
      )}
      {trace.start?.given && <Badge>One step</Badge>}
      {reconnecting && !ended && (
        <Badge tone="undecided" icon={WifiOff}>
          Reconnecting…
        </Badge>
      )}
      <div className="flex flex-1 items-center justify-end gap-1">
        {children}
        {paused && (
          <>
            <Button size="sm" icon={StepForward} data-repeats onClick={goOn('step')}>
              Next step
            </Button>
            <Button size="sm" icon={Play} onClick={goOn('continue')}>
              Continue
            </Button>
          </>
        )}
        {canKeep && (
          <Button size="sm" variant="ghost" icon={FlaskConical} onClick={() => keepRun(session, trace)}>
            Keep as test
          </Button>
        )}
        {canStop && (
          <Button size="sm" variant="ghost" icon={Square} busy={isStopping} onClick={stop}>
            {isPreview(run.source) ? 'Stop' : 'Cancel run'}
          </Button>
        )}
        <ShareRun run={run} />
        {ended && onClose && <IconButton icon={X} label="Clear the run" onClick={onClose} />}
      </div>
    </div>
  );
  return (
    <>
      {bar}
      <WaitNotice run={run} trace={trace} />
    </>
  );
}

function linkTo({ id, flowId }: RunSummary): string {
  return `${location.origin}/flows/${flowId}/runs/${id}`;
}

function ShareRun({ run }: { run: RunSummary }): ReactNode {
  return (
    <Popover
      label="Share this run"
      align="end"
      className="flex w-96 flex-col gap-2"
      trigger={<IconButton icon={Link2} label="Share this run" />}
    >
      <p className="text-muted">Anyone who is signed in can watch the run at this address, live.</p>
      <CopyField label="Link to this run" value={linkTo(run)} />
      <Link to="/flows/$flowId/runs/$runId" params={{ flowId: run.flowId, runId: run.id }} className="link self-start">
        Open its page
      </Link>
    </Popover>
  );
}
