import { isObject } from '@signalbox/conditions';
import { isRunEvent, type LoggedEvent } from '@signalbox/contracts/run-log';
import type { RunSummary } from '@signalbox/contracts/runs';
import { type AnswerTo, type Cause, causeOf, eventsOf, type RunEvent, resultAfter } from '@signalbox/engine';
import type { Db } from '../../platform/database/database.ts';
import { readSubject } from '../log/summaries.ts';
import { locate } from '../programs/names.ts';
import type { Programs } from '../programs/programs.ts';
import type { Runs } from '../runs/runs.ts';

/** What a run that has ended gives to whoever called its flow as a tool. */
export async function toolAnswerOf(
  { db, programs, runs }: { db: Db; programs: Programs; runs: Runs },
  run: RunSummary,
): Promise<AnswerTo<'tool'>> {
  const log = (await runs.log(run.id)).map(({ event }) => event);
  const events = log.filter(isRunEvent);
  const cause = run.status === 'completed' ? failureInResult(events) : causeOf(events);
  if (run.status === 'completed' && !cause) return { result: resultAfter(events) };
  const { compiled } = await programs.ofPastRun(await readSubject(db, run.id));
  const ending = endingOf(run, log, cause && { ...cause, step: locate(compiled, cause.step).name });
  const error = `The flow "${compiled.flow.name}" ${ending}`;
  // Another run would make its calls again. Its own can be retried, which doesn't.
  if (!log.some(({ type }) => type === 'tool-sent')) return { error };
  return {
    error: `${error}\nIt had called tools by then, so part of its work may be done.`,
    outcomeUnknown: true,
    final: true,
  };
}

function endingOf({ status }: RunSummary, log: LoggedEvent[], cause: Cause | undefined): string {
  const last = log.at(-1);
  if (last?.type === 'run-aborted') return `was aborted: ${last.error}`;
  if (status === 'cancelled') {
    const by = log.findLast((event) => event.type === 'cancel-requested')?.by;
    return by ? `was cancelled by ${by}.` : 'was cancelled.';
  }
  const finish = last?.type === 'run-finished' ? last : undefined;
  // With no step to blame, it is the outputs that could not be filled in.
  if (!cause || (status === 'failed' && !finish?.step)) return `failed: ${finish?.message ?? cause?.error}`;
  return `${status === 'capped' ? 'was stopped' : 'failed'} at "${cause.step}": ${cause.error}`;
}

/**
 * A flow may go on past a failure and complete. That is still an error to its caller where the result is the failure,
 * or where an output is missing after one that no condition dealt with.
 */
function failureInResult(events: RunEvent[]): Cause | undefined {
  const finished = eventsOf(events, 'step-finished');
  const outputs = eventsOf(events, 'run-finished')[0]?.outputs;
  if (outputs?.notes.length === 0) return undefined;
  const steered = new Set(eventsOf(events, 'decided').flatMap((it) => (it.verdict === 'true' ? it.execution : [])));
  const inner = new Set(eventsOf(events, 'step-started').flatMap((it) => (it.caller ? it.execution : [])));
  const step = outputs
    ? finished.find(({ status, execution }) => status === 'failed' && !steered.has(execution) && !inner.has(execution))
    : finished.findLast(({ aside }) => !aside);
  if (step?.status !== 'failed') return undefined;
  return { step: step.step, error: isObject(step.result) ? String(step.result.error) : '' };
}
