import { standingOf } from '@signalbox/engine';
import { type LucideIcon, ShieldAlert, ShieldCheck, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { engineEventsOf, type Trace } from '../../flow-ui/runs/trace.ts';
import { Callout } from '../../ui/callout.tsx';
import type { Tone } from '../../ui/tones.ts';

const OUTCOMES = {
  approve: { title: 'Approved', tone: 'passed', icon: ShieldCheck },
  deny: { title: 'Denied', tone: 'failed', icon: ShieldX },
  review: { title: 'Goes to a person', tone: 'undecided', icon: ShieldAlert },
} as const;

export function outcomeOf({ outcome }: Trace): { title: string; tone: Tone; icon: LucideIcon } {
  return OUTCOMES[outcome ?? 'review'];
}

export function RequestOutcome({ trace }: { trace: Trace }): ReactNode {
  const events = engineEventsOf(trace);
  const calls = [...trace.calls.values()].map(({ call }) => call);
  const [review] = trace.status === 'waiting' ? calls.filter((call) => call.kind === 'review') : [];
  const reached = events.find((event) => event.type === 'outcome-reached' && event.outcome === trace.outcome);
  const reason = review?.reason ?? standingOf(events).message ?? (reached && 'reason' in reached && reached.reason);
  return (
    <Callout {...outcomeOf(trace)}>
      <div className="min-h-8 text-muted text-xs">
        <p className="line-clamp-3">
          {reason} {review && `Asks ${review.reviewers.join(', ') || 'the admins'}.`}
        </p>
        {calls.some(({ kind }) => kind !== 'review' && kind !== 'timer') && (
          <p className="mt-1">
            A model or tool on the way was not called, and counts as failed. Use the preview to answer for it.
          </p>
        )}
      </div>
    </Callout>
  );
}
