import type { LogEntry, LoggedEvent } from '@signalbox/contracts/run-log';
import type { RunSource } from '@signalbox/contracts/runs';
import type { Pool } from 'pg';
import { type RunSubject, subjectOf } from '../programs/programs.ts';
import type { Asker } from './asker.ts';
import { READ_BYTES, readLog, unpackerOf } from './read-log.ts';

/** The right to write one run's log, until the run rests or is taken over. */
export interface Lease {
  id: string;
  leaseNumber: number;
  source: RunSource;
}

export interface StoredRun extends Lease, RunSubject {
  events: LoggedEvent[];
  /** What the packed batches among those events hold, by their `lastSeq`. */
  parts?: ReadonlyMap<number, string[]>;
  asker?: Asker;
  /** Whom it is for, as in its first event. */
  userId: string | null;
  fromPreview: boolean;
  /** How many runs led to it. */
  depth: number;
  /** As the lease before left it. */
  waitingUntil: Date | null;
  lostLeases: number;
  commandsSent: number;
  commandsDone: number;
}

// Most logs are short and plain, and come in the same round trip.
const LOAD = `
  select id, "leaseNumber", source, "flowId", version, pins, setup, asker, "userId", "fromPreview", depth, "lostLeases", "commandsSent", "commandsDone",
    "waitingUntil" at time zone 'utc' as "waitingUntil", chat, "lastSeq", (
      select json_agg(events order by "lastSeq") from run_batches where "runId" = runs.id and "lastSeq" > $3
        and (select bool_and(packed is null) and sum(octet_length(events)) < ${READ_BYTES}
             from run_batches where "runId" = runs.id and "lastSeq" > $3)
    ) as batches
  from runs where id = $1 and "leaseNumber" = $2 and status in ('queued', 'running')`;

/** A run with the events of its log past `after`. Undefined if the lease has passed. */
export async function loadRun(pool: Pool, { id, leaseNumber }: Lease, after = 0): Promise<StoredRun | undefined> {
  const [row] = (await pool.query({ name: 'load-run', text: LOAD, values: [id, leaseNumber, after] })).rows;
  if (!row) return undefined;
  const { chat, lastSeq, asker, batches, ...rest } = row;
  const run = { ...rest, ...subjectOf(row), asker: asker ? JSON.parse(asker) : undefined };
  if (lastSeq === after) return { ...run, events: [] };
  if (batches) return { ...run, events: batches.flatMap((events: string) => JSON.parse(events)) };
  const withPrompts = !chat || after > 0;
  const unpacker = unpackerOf(pool, id, { withPrompts });
  const read = await readLog(pool, id, after, unpacker);
  const entries = withPrompts ? read : await withLatestPrompts(pool, id, read);
  return entries.length > 0 ? { ...run, events: entries.map(({ event }) => event), parts: unpacker.parts } : undefined;
}

/** A chat takes up a message only once its models have answered, so it has no more use for the prompts before that. */
async function withLatestPrompts(pool: Pool, runId: string, entries: LogEntry[]): Promise<LogEntry[]> {
  const seq = entries.findLast(({ event }) => event.type === 'said' && event.role === 'user')?.seq ?? 0;
  const latest = await readLog(pool, runId, seq - 1);
  return latest.length > 0 ? [...entries.filter((entry) => entry.seq < seq), ...latest] : [];
}
