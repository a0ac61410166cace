import type { ToolCall } from '@signalbox/engine';
import type { Providers } from '@signalbox/providers/answer';
import type { Meter } from '@signalbox/providers/models/meter';
import type { Platform } from '../../platform/platform.ts';
import type { FileStore } from '../files/file-store.ts';
import type { LogWriter } from '../log/log-writer.ts';
import type { FlowSource } from '../programs/flow-source.ts';
import type { Programs } from '../programs/programs.ts';
import type { Alarms } from '../queue/alarms.ts';
import type { GovernedTool, Requests } from '../requests/requests.ts';
import type { Runs } from '../runs/runs.ts';
import type { Tracing } from '../tracing/tracing.ts';
import type { Answerer } from './answerer.ts';
import type { HandoverDesk } from './handover-desk.ts';
import type { Payer } from './payer.ts';
import type { RestingRuns } from './resting-runs.ts';
import type { ReviewDesk } from './review-desk.ts';

/** What a worker needs of the features. */
export interface Answerers {
  /** They read the database only before anything is sent. */
  providers: Providers;
  meterFor(payer: Payer, signal: AbortSignal): Meter;
  reviewDesk: ReviewDesk;
  handoverDesk: HandoverDesk;
  /** Whether the call of an agent or an Action is put to the policy, and under which name. */
  governed(call: ToolCall): Promise<GovernedTool | undefined>;
}

export interface WorkerDeps
  extends Answerers,
    Pick<Platform, 'sandbox' | 'db' | 'database' | 'log' | 'metrics' | 'pubsub' | 'stopping' | 'timer'> {
  flows: FlowSource;
  programs: Programs;
  runs: Runs;
  files: FileStore;
  requests: Requests;
  tracing: Tracing;
}

/** What a lease works with. */
export interface LeaseDeps extends WorkerDeps {
  writer: LogWriter;
  resting: RestingRuns;
  alarms: Alarms;
  answerer: Answerer;
  /** The process is stopping and has waited long enough for the calls under way. */
  abandoned: AbortSignal;
}
