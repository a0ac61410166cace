import type { RunState } from '@signalbox/contracts/runs';
import type { Outcome } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tones.ts';
import { OUTCOME_WORDS, STATUS_WORDS, WITH_FAILURES } from './words.ts';

const STATUS_TONES: Record<RunState, Tone> = {
  queued: 'neutral',
  running: 'accent',
  paused: 'undecided',
  waiting: 'undecided',
  completed: 'passed',
  failed: 'failed',
  capped: 'undecided',
  cancelled: 'skipped',
  aborted: 'failed',
};

export const OUTCOME_TONES: Record<Outcome, Tone> = { approve: 'passed', deny: 'failed', review: 'undecided' };

interface StatusBadgeProps {
  status: RunState;
  failed: boolean;
  outcome: Outcome | null;
}

export function StatusBadge({ status, failed, outcome }: StatusBadgeProps): ReactNode {
  const flawed = failed && status === 'completed';
  return (
    <span className="inline-flex gap-1">
      <Badge lamp tone={flawed ? 'failed' : STATUS_TONES[status]}>
        {flawed ? WITH_FAILURES : STATUS_WORDS[status]}
      </Badge>
      {outcome && <Badge tone={OUTCOME_TONES[outcome]}>{OUTCOME_WORDS[outcome]}</Badge>}
    </span>
  );
}
