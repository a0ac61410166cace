import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { RunSource } from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { type RunSubject, subjectOf } from '../programs/programs.ts';
import type { Asker } from './asker.ts';
import { READ_BYTES, readLog } from './read-log.ts';

/** The right to write one run's log, until the run rests or is taken over. */
export interface Lease {
  id: string;
  leaseNumber: number;
  source: RunSource;
}

export interface StoredRun extends Lease, RunSubject {
  events: LoggedEvent[];
  asker?: Asker;
  lostLeases: number;
  commandsSent: number;
  commandsDone: number;
}

// Most logs are short, and come in the same round trip.
const LOAD = `
  select id, "leaseNumber", source, "flowId", version, pins, setup, asker, "lostLeases", "commandsSent", "commandsDone",
    case when (select sum(octet_length(events)) from run_batches where "runId" = runs.id) < ${READ_BYTES}
      then (select json_agg(events order by "lastSeq") from run_batches where "runId" = runs.id) end as batches
  from runs where id = $1 and "leaseNumber" = $2 and status in ('queued', 'running')`;

/** Undefined if the lease has passed. */
export async function loadRun(pool: Pool, { id, leaseNumber }: Lease): Promise<StoredRun | undefined> {
  const [row] = (await pool.query({ name: 'load-run', text: LOAD, values: [id, leaseNumber] })).rows;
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
