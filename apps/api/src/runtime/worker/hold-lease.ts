import { LogMismatchError } from '@signalbox/engine';
import { ApiError } from '../../platform/http/api-error.ts';
import { type Lease, loadRun, type StoredRun } from '../log/load-run.ts';
import { Tally } from '../log/tally.ts';
import { readEarlierAnswers } from '../retries/read-earlier-answers.ts';
import type { LeaseDeps } from './deps.ts';
import { Journal, StaleJournalError } from './journal.ts';
import { RunDriver } from './run-driver.ts';
import { storeEnd } from './store-end.ts';

/** A run that brings down every worker that loads it must not go round for ever. */
const MAX_LOST_LEASES = 10;

/** Safe to call at any time, any number of times: it starts from the stored log, and only the latest lease writes. */
export async function holdLease(deps: LeaseDeps, lease: Lease): Promise<void> {
  const { database, programs } = deps;
  const rested = deps.resting.take(lease.id);
  const run = await loadRun(database.pool, lease, rested?.lastSeq);
  if (!run) return;
  if (run.lostLeases >= MAX_LOST_LEASES) {
    return abort(deps, run, `${MAX_LOST_LEASES} workers in a row failed to move this run. Their logs have the cause.`);
  }
  try {
    const { compiled } = await programs.ofRun(run);
    const journal = rested ?? new Journal(compiled, run.setup, await readEarlierAnswers(deps.db, run));
    await new RunDriver(deps, run, journal).play();
  } catch (error) {
    if (error instanceof StaleJournalError) return holdLease(deps, lease);
    if (error instanceof LogMismatchError) return abort(deps, run, error.message);
    if (!(error instanceof ApiError)) throw error;
    await abort(deps, run, 'A flow that this run calls has been deleted.');
  }
}

async function abort(deps: LeaseDeps, run: StoredRun, error: string): Promise<void> {
  const { id, leaseNumber, source, commandsDone } = run;
  const last = { type: 'run-aborted', error } as const;
  const events = [...(await deps.runs.log(id)).map(({ event }) => event), last];
  const tally = new Tally();
  for (const event of events) tally.add(event);
  const end = { id, leaseNumber, commandsDone, progress: tally.progress('aborted'), events: [last] };
  if (!(await storeEnd(deps, run, end, events))) return;
  deps.runs.announce({ id, source, ...end.progress });
  await deps.tracing.stored(run, [last], events.length);
}
