import type { Outcome } from '@signalbox/graph';

export interface Reached {
  outcome: Outcome;
  reason: string;
  message?: string;
  /** The step that reached it. */
  step: string;
  /** Settles ties by the flow's shape, so that timing doesn't. */
  order: number;
}

const STRENGTH: Record<Outcome, number> = { approve: 0, review: 1, deny: 2 };

export function stronger(standing: Reached | undefined, next: Reached): Reached {
  if (!standing) return next;
  return (STRENGTH[next.outcome] - STRENGTH[standing.outcome] || standing.order - next.order) > 0 ? next : standing;
}
