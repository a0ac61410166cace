import { LogMismatchError } from '@signalbox/engine';
import { ApiError } from '../../platform/http/api-error.ts';
import { loadTurn, type StoredRun, type Ticket } from '../log/load-run.ts';
import { Tally } from '../log/tally.ts';
import type { Workshop } from './deps.ts';
import { Turn } from './run-driver.ts';
import { storeEnd } from './store-end.ts';

/** A run that brings down every worker that loads it must not go round for ever. */
const MAX_LOST_TURNS = 10;

/** Safe to call at any time, any number of times: it starts from the stored log, and only the latest ticket writes. */
export async function takeTurn(shop: Workshop, ticket: Ticket | StoredRun): Promise<void> {
  const { database, programs } = shop.context;
  const run = 'events' in ticket ? ticket : await loadTurn(database.pool, ticket);
  if (!run) return;
  if (run.lostTurns >= MAX_LOST_TURNS) {
    return abort(shop, run, `${MAX_LOST_TURNS} workers in a row failed to move this run. Their logs have the cause.`);
  }
  try {
    const { compiled } = await programs.ofRun(run);
    await new Turn(shop, run, compiled).play();
  } catch (error) {
    if (error instanceof LogMismatchError) return abort(shop, run, error.message);
    if (!(error instanceof ApiError)) throw error;
    await abort(shop, run, 'A flow that this run calls has been deleted.');
  }
}

async function abort(shop: Workshop, run: StoredRun, error: string): Promise<void> {
  const { id, turn, source, commandsDone } = run;
  const last = { type: 'run-aborted', error } as const;
  const events = [...run.events, last];
  const tally = new Tally();
  for (const event of events) tally.add(event);
  const end = { id, turn, commandsDone, progress: tally.progress('aborted'), events: [last] };
  if (await storeEnd(shop, run, end, events)) shop.context.runs.announce({ id, source, ...end.progress });
}
