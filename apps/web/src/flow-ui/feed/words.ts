import type { RunSource, RunState } from '@signalbox/contracts/runs';
import type { EventOf } from '@signalbox/engine';
import type { Outcome } from '@signalbox/graph';
import type { Names } from './names.ts';

export const STATUS_WORDS: Record<RunState, string> = {
  queued: 'Queued',
  running: 'Running',
  paused: 'Paused',
  waiting: 'Waiting',
  completed: 'Completed',
  failed: 'Failed',
  capped: 'Capped',
  cancelled: 'Cancelled',
  aborted: 'Aborted',
};

export const WITH_FAILURES = 'Completed with failures';

export const SOURCE_WORDS: Record<RunSource, string> = {
  preview: 'Preview',
  rehearsal: 'Rehearsal',
  manual: 'Run button',
  api: 'API',
  schedule: 'Clock',
  webhook: 'Webhook',
  chat: 'Chat',
  request: 'Request',
  failure: 'Failure trigger',
  retry: 'Retry',
  tool: 'Tool call',
};

export const OUTCOME_WORDS: Record<Outcome, string> = { approve: 'Approved', deny: 'Denied', review: 'For review' };

/** A delegate's transfer moves only its sub-task: the user stays with its caller. */
export function transferText({ from, to, subTask }: EventOf<'moved'>, names: Names): string {
  return subTask ? `${names.of(from)} passed its sub-task on to ${names.of(to)}` : `Transferred to ${names.of(to)}`;
}

export function durationText(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  const seconds = milliseconds / 1000;
  if (seconds < 90) return `${seconds.toFixed(1)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
