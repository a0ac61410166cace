import type { LogEntry, LoggedEvent } from '@signalbox/contracts/run-log';
import type { EventOf } from '@signalbox/engine';
import type { Pool, QueryConfig } from 'pg';
import { type StoredBatch, Unpacker } from './packing/unpacker.ts';

const MESSAGE_BYTES = 256 * 1024;
/** A whole log is read in pages, so that it is never held both as text and parsed. */
export const READ_BYTES = 1024 * 1024;

/** The size of a batch's events, in SQL. */
const BATCH_BYTES = 'coalesce(bytes, octet_length(events))';

const pageQuery = (bytes: number, batches: number): string => `
  select "lastSeq", at, events, packed, more from (
    select *, sum(size) over later - size as before, lead("lastSeq") over later is not null as more,
      row_number() over later as place
    from (
      select "lastSeq", at, events, packed, ${BATCH_BYTES} as size from run_batches where "runId" = $1 and "lastSeq" > $2
      order by "lastSeq" limit ${batches + 1}
    ) next window later as (order by "lastSeq")
  ) sized where before < ${bytes} and place <= ${batches} order by "lastSeq"`;

const LARGE_PAGE = { name: 'log', text: pageQuery(READ_BYTES, 500) };
const SMALL_PAGE = { name: 'log-page', text: pageQuery(MESSAGE_BYTES, 200) };
const PACKED = {
  name: 'log-parts',
  text: 'select "lastSeq", packed from run_batches where "runId" = $1 and "lastSeq" = any($2)',
};

export function unpackerOf(pool: Pool, runId: string, { withPrompts = true } = {}): Unpacker {
  return new Unpacker(async (seqs) => (await pool.query({ ...PACKED, values: [runId, seqs] })).rows, withPrompts);
}

export async function readLog(
  pool: Pool,
  runId: string,
  after = 0,
  unpacker = unpackerOf(pool, runId),
): Promise<LogEntry[]> {
  const pages: LogEntry[][] = [];
  for await (const page of logPages(pool, runId, after, () => unpacker)) pages.push(page);
  return pages.flat();
}

/** By default each page has an unpacker of its own, so that nothing is kept from one to the next. */
export async function* logPages(
  pool: Pool,
  runId: string,
  after = 0,
  unpacker = (): Unpacker => unpackerOf(pool, runId),
): AsyncGenerator<LogEntry[]> {
  for (let seq: number | undefined = after; seq !== undefined; ) {
    const { entries, more }: Page = await read(pool, LARGE_PAGE, runId, seq, unpacker());
    yield entries;
    seq = more ? entries.at(-1)?.seq : undefined;
  }
}

/** As much as is fit to send in one message, and at least one entry if there is any. */
export async function readLogPage(pool: Pool, runId: string, after: number): Promise<LogEntry[]> {
  return (await read(pool, SMALL_PAGE, runId, after, unpackerOf(pool, runId))).entries;
}

type Page = { entries: LogEntry[]; more: boolean };

async function read(pool: Pool, query: QueryConfig, runId: string, after: number, unpacker: Unpacker): Promise<Page> {
  const { rows } = await pool.query<StoredBatch & { more: boolean }>({ ...query, values: [runId, after] });
  const entries = await unpacker.entriesOf(rows);
  return { entries: entries.filter((entry) => entry.seq > after), more: rows.at(-1)?.more ?? false };
}

export function startIn([first]: LoggedEvent[]): EventOf<'run-started'> {
  if (first?.type !== 'run-started') throw new Error('A log must begin with the start of its run');
  return first;
}
