import type { ReviewCall, RunEvent } from '@signalbox/engine';

/** Where real runs leave their reviews. The decision comes back as a command. Either method may be called twice. */
export interface ReviewDesk {
  /** `log` has the run's start, and what led to the call. */
  open(run: { id: string }, call: ReviewCall, log: RunEvent[]): Promise<void>;
  withdraw(runId: string): Promise<void>;
}
