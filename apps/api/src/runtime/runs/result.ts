import { costsOf, type LogEntry, runEventsOf } from '@signalbox/contracts/run-log';
import type { RunResult, RunSummary } from '@signalbox/contracts/runs';
import { reportOf, type StepReport } from '@signalbox/engine';
import type { Pool } from 'pg';
import { logPages, startIn, unpackerOf } from '../log/read-log.ts';

/** A log without prompts or each step's `previous`, which are most of it and no part of a result. */
export async function readForResult(pool: Pool, runId: string): Promise<LogEntry[]> {
  const pages: LogEntry[][] = [];
  const unpacker = unpackerOf(pool, runId, { withPrompts: false });
  for await (const page of logPages(pool, runId, 0, () => unpacker)) {
    for (const { event } of page) if (event.type === 'step-started') event.previous = undefined;
    pages.push(page);
  }
  return pages.flat();
}

export function resultOf(run: RunSummary, entries: LogEntry[]): RunResult {
  const events = runEventsOf(entries);
  const { result, steps, stm, decisions, message } = reportOf(events);
  const last = entries.at(-1)?.event;
  // A run can also end by being aborted, which the engine's events don't tell.
  const statusOf = (step: StepReport | undefined): RunResult['steps'][number]['status'] => {
    const status = step?.status ?? 'waiting';
    return status === 'waiting' && run.finishedAt !== null ? 'cancelled' : status;
  };
  return {
    ...run,
    input: startIn(events).input,
    result,
    message: last?.type === 'run-aborted' ? last.error : (message ?? null),
    stm,
    steps: costsOf(entries, run.source === 'rehearsal').map((cost, index) => ({
      ...cost,
      status: statusOf(steps[index]),
      result: steps[index]?.result ?? null,
    })),
    decisions,
  };
}
