import type { RunState } from '@signalbox/contracts/runs';
import type { Outcome } from '@signalbox/graph';

/** What a run's row says of its log. */
export interface Progress {
  status: RunState;
  outcome: Outcome | null;
  lastSeq: number;
  failures: number;
  inputTokens: number;
  outputTokens: number;
  waitingUntil?: Date;
  /** Connections, and conditions. Written only when a lease ends, as they grow with the run. */
  taken?: string[];
  undecided?: string[];
  brokenGuarantees?: string[];
}
