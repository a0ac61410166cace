import { isRunEvent, type LoggedEvent, runEventsOf } from '@signalbox/contracts/run-log';
import type { RunEvent } from '@signalbox/engine';
import type { Variables } from '@signalbox/graph';
import type { Pool } from 'pg';
import { ORIGIN_SQL, visibleRunsSql } from '../../platform/access/visible-flows.ts';
import { readLog } from '../../runtime/log/read-log.ts';
import { timeOfRun } from '../../runtime/log/run-id.ts';
import type { Plan } from './plan.ts';

export interface ChosenRun {
  id: string;
  flowId: string;
  version: number;
  pins: string;
  lastSeq: number;
  /** The flow that led to it, or empty text. */
  origin: string;
}

/** Logs are read this many events at a time, so memory doesn't grow with the number of runs. */
const EVENTS_PER_READ = 5000;
/** A log of this size, or a packed one, is read by itself, when its turn comes. */
const LARGE_LOG_BYTES = 256 * 1024;

// A run that is at work, or that the server broke off, has no path yet to compare with.
const LATEST = `
  select run.* from unnest($1::text[]) flow, lateral (
    select id, "flowId", version, pins, "lastSeq", ${ORIGIN_SQL} as origin from runs
    where "flowId" = flow and source = any($2) and status in ('completed', 'failed', 'capped', 'waiting', 'cancelled')
      and ${visibleRunsSql('$4')}
    order by id desc limit $3
  ) run order by id desc limit $3`;

const LOGS = `
  select "runId", '[' || string_agg(events, ',' order by "lastSeq") || ']' as batches
  from run_batches where "runId" in (
    select "runId" from run_batches where "runId" = any($1::uuid[])
    group by "runId" having bool_and(packed is null) and sum(octet_length(events)) < ${LARGE_LOG_BYTES}
  ) group by "runId"`;

/** Newest first. */
export async function latestRuns(
  pool: Pool,
  { targets, sources }: Plan,
  limit: number,
  hidden: string[],
): Promise<ChosenRun[]> {
  return (await pool.query<ChosenRun>(LATEST, [targets.map(({ from }) => from), sources, limit, hidden])).rows;
}

/** Each run with its events, or with none if it has been deleted since. The next page is read while one is played. */
export async function* withEvents(
  pool: Pool,
  runs: ChosenRun[],
  variables: Variables,
): AsyncGenerator<[ChosenRun, RunEvent[] | undefined]> {
  const pages = pagesOf(runs);
  let reading: Promise<Map<string, string>> | undefined;
  for (const [index, page] of pages.entries()) {
    const logs = await (reading ?? readLogs(pool, page));
    const next = pages[index + 1];
    reading = next && readLogs(pool, next);
    // Nobody awaits it if the replay is cancelled first.
    reading?.catch(() => {});
    for (const run of page) {
      const batches = logs.get(run.id);
      const events = batches
        ? (JSON.parse(batches) as LoggedEvent[][]).flat().filter(isRunEvent)
        : runEventsOf(await readLog(pool, run.id));
      yield [run, events.length > 0 ? withWholeStart(events, run.id, variables) : undefined];
    }
  }
}

/**
 * The version that a run is replayed on may read what its log lacks: the clock, which 0.1.0 didn't log, or another
 * variable. That has today's value.
 */
export function withWholeStart(events: RunEvent[], runId: string, variables: Variables): RunEvent[] {
  const [first] = events;
  if (first?.type !== 'run-started') return events;
  first.at ??= timeOfRun(runId).getTime();
  first.env = { ...variables, ...first.env };
  return events;
}

async function readLogs(pool: Pool, runs: ChosenRun[]): Promise<Map<string, string>> {
  const { rows } = await pool.query<{ runId: string; batches: string }>(LOGS, [runs.map(({ id }) => id)]);
  return new Map(rows.map(({ runId, batches }) => [runId, batches]));
}

function pagesOf(runs: ChosenRun[]): ChosenRun[][] {
  const pages: ChosenRun[][] = [];
  let room = 0;
  for (const run of runs) {
    if (run.lastSeq > room) {
      pages.push([]);
      room = EVENTS_PER_READ;
    }
    pages.at(-1)?.push(run);
    room -= run.lastSeq;
  }
  return pages;
}
