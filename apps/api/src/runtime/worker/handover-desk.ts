import type { HandoverCall, RunEvent } from '@signalbox/engine';

/** Where real runs ask for a person. What people do comes back as commands. Either method may be called twice. */
export interface HandoverDesk {
  /** `log` has the run's start, and what led to the call. */
  open(run: { id: string }, call: HandoverCall, log: RunEvent[]): Promise<void>;
  withdraw(runId: string): Promise<void>;
}
