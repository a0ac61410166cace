import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { RunSource } from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { type RunSubject, subjectOf } from '../programs/programs.ts';
import type { Asker } from '../requests/decision.ts';
import type { NewRun } from './insert-run.ts';
import { READ_BYTES, readLog } from './read-log.ts';

/** The right to write one run's log, until the run rests or is taken over. */
export interface Ticket {
  id: string;
  turn: number;
  source: RunSource;
}

export interface StoredRun extends Ticket, RunSubject {
  events: LoggedEvent[];
  asker?: Asker;
  lostTurns: number;
  commandsSent: number;
  commandsDone: number;
}

/** What `loadTurn` would give for a run that has just been stored. */
export function firstTurnOf({ summary: { id, source }, subject, events, asker }: NewRun): StoredRun {
  return { id, turn: 1, source, ...subject, events, asker, lostTurns: 0, commandsSent: 0, commandsDone: 0 };
}

// Most logs are short, and come in the same round trip.
const LOAD = `
  select id, turn, source, "flowId", version, pins, setup, asker, "lostTurns", "commandsSent", "commandsDone",
    case when (select sum(octet_length(events)) from run_batches where "runId" = runs.id) < ${READ_BYTES}
      then (select json_agg(events order by "lastSeq") from run_batches where "runId" = runs.id) end as batches
  from runs where id = $1 and turn = $2 and status in ('queued', 'running')`;

/** Undefined if the turn has passed. */
export async function loadTurn(pool: Pool, { id, turn }: Ticket): Promise<StoredRun | undefined> {
  const [row] = (await pool.query({ name: 'load-turn', text: LOAD, values: [id, turn] })).rows;
  if (!row) return undefined;
  const { batches, asker, ...rest } = row;
  return {
    ...rest,
    ...subjectOf(row),
    asker: asker ? JSON.parse(asker) : undefined,
    events:
      batches?.flatMap((events: string) => JSON.parse(events)) ?? (await readLog(pool, id)).map(({ event }) => event),
  };
}
