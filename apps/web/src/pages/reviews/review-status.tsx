import type { ReviewLine, ReviewState } from '@signalbox/contracts/reviews';
import { Check, Hourglass, type LucideIcon, Timer, TimerOff, Undo2, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tones.ts';
import { timeLeft } from './time-left.ts';

export const STATUS_LOOKS: Record<ReviewState, { label: string; tone: Tone; icon: LucideIcon }> = {
  pending: { label: 'No time limit', tone: 'neutral', icon: Hourglass },
  approved: { label: 'Approved', tone: 'passed', icon: Check },
  denied: { label: 'Denied', tone: 'failed', icon: X },
  timeout: { label: 'Timed out', tone: 'undecided', icon: TimerOff },
  withdrawn: { label: 'Withdrawn', tone: 'skipped', icon: Undo2 },
};

const SOON_MS = 5 * 60_000;

export function Countdown({ dueAt }: { dueAt: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const due = new Date(dueAt);
  const left = due.getTime() - now;
  return (
    <Badge tone={left < SOON_MS ? 'undecided' : 'accent'} icon={Timer} className="tabular-nums">
      <time dateTime={dueAt} title={`Until ${due.toLocaleString()}`}>
        {timeLeft(left)}
      </time>
    </Badge>
  );
}

/** The time left while it waits, and afterwards how it ended. */
export function ReviewStatus({ review: { status, dueAt } }: { review: ReviewLine }): ReactNode {
  if (status === 'pending' && dueAt) return <Countdown dueAt={dueAt} />;
  const { label, tone, icon } = STATUS_LOOKS[status];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
