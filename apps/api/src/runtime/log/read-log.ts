import type { LogEntry, LoggedEvent } from '@signalbox/contracts/run-log';
import type { EventOf } from '@signalbox/engine';
import type { Pool, QueryConfig } from 'pg';

export interface Batch {
  lastSeq: number;
  at: number;
  events: string;
}

const MESSAGE_BYTES = 256 * 1024;
/** A whole log is read in pages, so that it is never held both as text and parsed. */
export const READ_BYTES = 4 * 1024 * 1024;

const pageQuery = (bytes: number, batches: number | 'all'): string => `
  select "lastSeq", at, events, more from (
    select *, sum(octet_length(events)) over later - octet_length(events) as before,
      lead("lastSeq") over later is not null as more
    from (
      select "lastSeq", at, events from run_batches where "runId" = $1 and "lastSeq" > $2
      order by "lastSeq" limit ${batches}
    ) next window later as (order by "lastSeq")
  ) sized where before < ${bytes} order by "lastSeq"`;

const LARGE_PAGE = { name: 'log', text: pageQuery(READ_BYTES, 'all') };
const SMALL_PAGE = { name: 'log-page', text: pageQuery(MESSAGE_BYTES, 200) };

function entriesOf(batches: Batch[]): LogEntry[] {
  return batches.flatMap(({ lastSeq, at, events: json }) => {
    const events: LoggedEvent[] = JSON.parse(json);
    return events.map((event, index) => ({ seq: lastSeq - events.length + 1 + index, at, event }));
  });
}

export async function readLog(pool: Pool, runId: string, after = 0): Promise<LogEntry[]> {
  const pages: LogEntry[][] = [];
  for await (const page of logPages(pool, runId, after)) pages.push(page);
  return pages.flat();
}

export async function* logPages(pool: Pool, runId: string, after = 0): AsyncGenerator<LogEntry[]> {
  for (let seq: number | undefined = after; seq !== undefined; ) {
    const { entries, more }: Page = await read(pool, LARGE_PAGE, runId, seq);
    yield entries;
    seq = more ? entries.at(-1)?.seq : undefined;
  }
}

/** As much as is fit to send in one message, and at least one entry if there is any. */
export async function readLogPage(pool: Pool, runId: string, after: number): Promise<LogEntry[]> {
  return (await read(pool, SMALL_PAGE, runId, after)).entries;
}

type Page = { entries: LogEntry[]; more: boolean };

async function read(pool: Pool, query: QueryConfig, runId: string, after: number): Promise<Page> {
  const { rows } = await pool.query<Batch & { more: boolean }>({ ...query, values: [runId, after] });
  return { entries: entriesOf(rows).filter((entry) => entry.seq > after), more: rows.at(-1)?.more ?? false };
}

export function startIn([first]: LoggedEvent[]): EventOf<'run-started'> {
  if (first?.type !== 'run-started') throw new Error('A log must begin with the start of its run');
  return first;
}
