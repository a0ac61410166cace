import { type Debug, hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import { Link } from '@tanstack/react-router';
import { Drama, FlaskConical, Link2, Play, Square, StepForward, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatusBadge } from '../feed/status-badge.tsx';
import { hasFailures, type Trace } from '../feed/trace.ts';
import { keepRun } from '../flow-tests/keep-run.ts';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Popover } from '../ui/popover.tsx';
import { useRunRequest } from './run-requests.ts';

interface RunBarProps {
  run: RunSummary;
  trace: Trace;
  reconnecting: boolean;
  children?: ReactNode;
}

/** A stored run's state, and all that can be done to it. */
export function RunBar({ run, trace, reconnecting, children }: RunBarProps): ReactNode {
  const cancel = useRunRequest(run.id, 'cancel');
  const debug = useRunRequest<Debug>(run.id, 'debug');
  const ended = hasEnded(trace.status);
  const canKeep = trace.status === 'completed' || trace.status === 'capped' || trace.status === 'waiting';
  const status = run.status === 'queued' && trace.status === 'running' ? 'queued' : trace.status;
  return (
    <div data-run={run.id} className="flex min-h-10 shrink-0 flex-wrap items-center gap-1.5 border-b px-3 py-1">
      <span role="status" aria-label="Run status" className="inline-flex">
        <StatusBadge status={status} failed={hasFailures(trace)} outcome={trace.outcome} />
      </span>
      {run.source === 'rehearsal' && (
        <Badge tone="model" icon={Drama} title="No model or tool is called">
          Rehearsal
        </Badge>
      )}
      {reconnecting && !ended && (
        <Badge tone="undecided" icon={WifiOff}>
          Reconnecting…
        </Badge>
      )}
      <div className="flex flex-1 items-center justify-end gap-1">
        {children}
        {trace.pausedAt !== undefined && (
          <>
            <Button size="sm" icon={StepForward} onClick={() => debug.mutate({ action: 'step' })}>
              Next step
            </Button>
            <Button size="sm" icon={Play} onClick={() => debug.mutate({ action: 'continue' })}>
              Continue
            </Button>
          </>
        )}
        {canKeep && (
          <Button size="sm" variant="ghost" icon={FlaskConical} onClick={() => keepRun(trace)}>
            Keep as test
          </Button>
        )}
        {!ended && (
          <Button size="sm" variant="ghost" icon={Square} busy={cancel.isPending} onClick={() => cancel.mutate()}>
            Stop
          </Button>
        )}
        <ShareRun run={run} />
      </div>
    </div>
  );
}

function ShareRun({ run: { id, flowId } }: { run: RunSummary }): ReactNode {
  return (
    <Popover
      label="Share this run"
      align="end"
      className="flex w-96 flex-col gap-2"
      trigger={<IconButton icon={Link2} label="Share this run" />}
    >
      <p className="text-muted">Anyone who is signed in can watch the run at this address, live.</p>
      <CopyField label="Link to this run" value={`${location.origin}/flows/${flowId}/runs/${id}`} />
      <Link to="/flows/$flowId/runs/$runId" params={{ flowId, runId: id }} className="link self-start">
        Open its page
      </Link>
    </Popover>
  );
}
