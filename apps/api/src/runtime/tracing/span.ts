import { createHash } from 'node:crypto';
import type { Attributes } from '@opentelemetry/api';

/** What a span says, apart from its place and time. */
export interface SpanFacts {
  name: string;
  /** It stands for a request to another service. */
  isClient?: boolean;
  attributes: Attributes;
  /** Prompts, arguments and results, as JSON values. They are sent only when asked for. */
  content?: Record<string, unknown>;
  /** `message` counts as content, since it may quote some. */
  error?: { type: string; message?: string };
}

export interface FinishedSpan extends SpanFacts {
  runId: string;
  /** Which part of the run it is, such as `step 3`. */
  part: string;
  parent?: string;
  /** The runs that did its work: a called flow's, or the policy's. */
  linkedRuns: string[];
  startedAt: number;
  endedAt: number;
}

export const WHOLE_RUN = 'run';

/** The ids follow from the run's, so that workers which take turns on a run add to one trace. */
export function idsOf(runId: string, part: string): { traceId: string; spanId: string } {
  return {
    traceId: runId.replaceAll('-', ''),
    spanId: createHash('sha256').update(`${runId} ${part}`).digest('hex').slice(0, 16),
  };
}
