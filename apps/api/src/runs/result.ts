import { costsOf, type LogEntry, runEventsOf } from '@signalbox/contracts/run-log';
import type { RunResult, RunSummary } from '@signalbox/contracts/runs';
import { reportOf, type StepReport } from '@signalbox/engine';
import { startIn } from './store/read-log.ts';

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
    steps: costsOf(entries).map((cost, index) => ({
      ...cost,
      status: statusOf(steps[index]),
      result: steps[index]?.result ?? null,
    })),
    decisions,
  };
}
