import type { JsonObject } from '@signalbox/conditions';
import type { RunSource } from '@signalbox/contracts/runs';
import type { ReviewCall } from '@signalbox/engine';

export interface ReviewedRun {
  id: string;
  flowId: string;
  source: RunSource;
  input: JsonObject;
}

/** Where real runs leave their reviews. The decision comes back as a command. Either method may be called twice. */
export interface ReviewDesk {
  open(run: ReviewedRun, call: ReviewCall): Promise<void>;
  withdraw(runId: string): Promise<void>;
}
