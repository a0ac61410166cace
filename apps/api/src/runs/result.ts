import { costsOf, type LogEntry, runEventsOf } from '@signalbox/contracts/run-log';
import type { RunResult, RunSummary } from '@signalbox/contracts/runs';
import { reportOf } from '@signalbox/engine';
import { startIn } from './store/read-log.ts';

export function resultOf(run: RunSummary, entries: LogEntry[]): RunResult {
  const events = runEventsOf(entries);
  const { result, steps, stm, decisions, message } = reportOf(events);
  const last = entries.at(-1)?.event;
  return {
    ...run,
    input: startIn(events).input,
    result,
    message: last?.type === 'run-aborted' ? last.error : (message ?? null),
    stm,
    steps: costsOf(entries).map((cost, index) => ({
      ...cost,
      status: steps[index]?.status ?? 'waiting',
      result: steps[index]?.result ?? null,
    })),
    decisions,
  };
}
