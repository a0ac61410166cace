import type { ReviewCall } from '@signalbox/engine';

/** Where real runs leave their reviews. The decision comes back as a command. Either method may be called twice. */
export interface ReviewDesk {
  open(run: { id: string }, call: ReviewCall): Promise<void>;
  withdraw(runId: string): Promise<void>;
}
