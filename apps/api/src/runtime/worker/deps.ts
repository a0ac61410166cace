import type { Context } from '../../platform/context.ts';
import type { LogWriter } from '../log/log-writer.ts';
import type { Answerer } from './answerer.ts';

/** What the turns of one process share. */
export interface Workshop {
  context: Context;
  writer: LogWriter;
  answerer: Answerer;
  /** The process is stopping and has waited long enough for the calls under way. */
  abandoned: AbortSignal;
}
