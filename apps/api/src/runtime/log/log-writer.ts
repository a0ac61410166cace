import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { hasEnded, type RunState } from '@signalbox/contracts/runs';
import { sizeOf } from '@signalbox/engine';
import type { FastifyBaseLogger } from 'fastify';
import pRetry from 'p-retry';
import type { Pool } from 'pg';
import type { Transaction } from '../../platform/database/database.ts';
import { AUDIT_COLUMNS, type DecisionRow, insertDecisions } from './decision-row.ts';
import { insertFailureNotices, WENT_WRONG } from './failure-notices.ts';
import { UNTIL_IT_IS_BACK } from './outage.ts';
import type { Packer } from './packing/packer.ts';
import type { Progress } from './progress.ts';

export interface Append {
  id: string;
  leaseNumber: number;
  commandsDone: number;
  progress: Progress;
  events: LoggedEvent[];
  /** Without one, the events are stored as plain JSON. */
  packer?: Packer;
  decision?: DecisionRow;
}

export interface Appended {
  /** `running` in place of a rest that was asked for, if a command has come meanwhile. */
  status: RunState;
  commandsSent: number;
}

const RUNS_PER_STATEMENT = 100;
/** A statement is held in memory several times over as it is sent, and so is a batch as it is read. */
export const BYTES_PER_STATEMENT = 2 * 1024 * 1024;

// It can be sent twice, which matters when a connection drops during the commit.
// A run may be in it twice, from its holder and from a lease that was taken over, so rows are matched by lease too.
const APPEND = `
  with sent as (
    select * from json_to_recordset($1) as sent(
      id uuid, "leaseNumber" int, status text, outcome text, "lastSeq" int, failures int, "inputTokens" float8,
      "outputTokens" float8, taken text[], undecided text[], "brokenGuarantees" text[], "commandsDone" int,
      events text, packed text, bytes int, at float8, "finishedAt" timestamp, "waitingUntil" timestamp, ${AUDIT_COLUMNS})
  ), held as (
    update runs set
      status = case when sent.status in ('waiting', 'paused') and runs."commandsSent" > sent."commandsDone"
                    then 'running' else sent.status end,
      outcome = sent.outcome, "lastSeq" = sent."lastSeq", failures = sent.failures,
      flawed = sent.status = 'completed' and sent.failures > 0,
      "inputTokens" = sent."inputTokens", "outputTokens" = sent."outputTokens",
      taken = coalesce(sent.taken, runs.taken), undecided = coalesce(sent.undecided, runs.undecided),
      "brokenGuarantees" = coalesce(sent."brokenGuarantees", runs."brokenGuarantees"),
      "brokeGuarantee" = coalesce(sent."brokenGuarantees" <> '{}', runs."brokeGuarantee"),
      "commandsDone" = sent."commandsDone", "finishedAt" = sent."finishedAt", "waitingUntil" = sent."waitingUntil",
      "lostLeases" = case when coalesce(sent.events, sent.packed) is null then runs."lostLeases" else 0 end
    from sent
    where runs.id = any($2) and runs.id = sent.id and runs."leaseNumber" = sent."leaseNumber" and runs."lastSeq" <= sent."lastSeq"
    returning runs.id, runs."leaseNumber", runs.status, runs."commandsSent", ${WENT_WRONG}
  ), logged as (
    insert into run_batches ("runId", "lastSeq", at, events, packed, bytes)
    select id, "lastSeq", at, events, decode(packed, 'base64'), bytes from sent join held using (id, "leaseNumber")
    where coalesce(events, packed) is not null
    on conflict do nothing returning "runId" as id
  ), noticed as (${insertFailureNotices('held join logged using (id)')}
  ), audited as (${insertDecisions('sent join held using (id, "leaseNumber") join logged using (id)')})
  select * from held`;

type Held = Appended & Pick<Append, 'id' | 'leaseNumber'>;

type Row = Pick<Append, 'id'>;

interface Waiter {
  append: Append;
  /** One for each part of the append. They are made once, as a packer gives each new value only the first time. */
  rows: Row[];
  bytes: number;
  resolve(appended: Appended | undefined): void;
  reject(error: unknown): void;
}

/** Appends to logs. Those that come while a statement is under way share the next, and so its round trip and commit. */
export class LogWriter {
  readonly #pool: Pool;
  readonly #log: FastifyBaseLogger;
  readonly #stopped: AbortSignal;
  readonly #waiters: Waiter[] = [];
  #isWriting = false;

  constructor(pool: Pool, log: FastifyBaseLogger, stopped: AbortSignal) {
    this.#pool = pool;
    this.#log = log;
    this.#stopped = stopped;
  }

  /** Waits out a database that is down, so that no answer is lost. Undefined if the lease is no longer the caller's. */
  async append(append: Append): Promise<Appended | undefined> {
    const at = Date.now();
    const rows: Row[] = [];
    for (const part of partsOf(append)) {
      if (rows.length > 0) await nextTurn();
      rows.push(rowOf(part, at));
    }
    return new Promise((resolve, reject) => {
      this.#waiters.push({ append, rows, bytes: sizeOf(append.events), resolve, reject });
      this.#writeSoon();
    });
  }

  #writeSoon(): void {
    if (this.#isWriting || this.#waiters.length === 0) return;
    this.#isWriting = true;
    setImmediate(async () => {
      await this.#write(this.#nextGroup());
      this.#isWriting = false;
      this.#writeSoon();
    });
  }

  #nextGroup(): Waiter[] {
    let bytes = 0;
    const full = this.#waiters.findIndex((waiter, place) => {
      bytes += waiter.bytes;
      return place === RUNS_PER_STATEMENT || (place > 0 && bytes > BYTES_PER_STATEMENT);
    });
    return this.#waiters.splice(0, full < 0 ? this.#waiters.length : full);
  }

  async #send(group: Waiter[]): Promise<Held[]> {
    const [first] = group;
    if (!first || first.rows.length === 1) {
      const values = valuesOf(group.flatMap(({ rows }) => rows));
      return (await this.#pool.query<Held>({ name: 'append', text: APPEND, values })).rows;
    }
    // One transaction, as a log must not end in the middle of what an event caused.
    const client = await this.#pool.connect();
    const ignore = (): void => {};
    // A lost connection fails the query too, and would otherwise end the process.
    client.on('error', ignore);
    try {
      let held: Held[] = [];
      await client.query('begin');
      for (const row of first.rows) held = (await client.query<Held>(APPEND, valuesOf([row]))).rows;
      await client.query('commit');
      return held;
    } catch (error) {
      await client.query('rollback').catch(ignore);
      throw error;
    } finally {
      client.off('error', ignore).release();
    }
  }

  async #write(group: Waiter[]): Promise<void> {
    try {
      const rows = await pRetry(() => this.#send(group), {
        ...UNTIL_IT_IS_BACK,
        signal: this.#stopped,
        shouldRetry: ({ error }) => !isRefusal(error),
        onFailedAttempt: ({ error, attemptNumber }) => {
          if (attemptNumber % 30 === 1)
            this.#log.error({ err: error }, 'Runs are held up: their events cannot be stored');
        },
      });
      const held = new Map(rows.map((row) => [`${row.id}/${row.leaseNumber}`, row]));
      for (const { append, resolve } of group) resolve(held.get(`${append.id}/${append.leaseNumber}`));
    } catch (error) {
      // What is wrong with one run must not fail the others.
      if (group.length > 1 && !this.#stopped.aborted) for (const waiter of group) await this.#write([waiter]);
      else for (const { reject } of group) reject(error);
    }
  }
}

/** For an append that must be committed together with something else. It may be tried again, so it is not packed. */
export async function appendIn(tx: Transaction, append: Append): Promise<Appended | undefined> {
  let appended: Appended | undefined;
  for (const part of partsOf({ ...append, packer: undefined })) {
    [appended] = await tx.$queryRawUnsafe<Appended[]>(APPEND, ...valuesOf([rowOf(part, Date.now())]));
  }
  return appended;
}

/** An append in parts that each fit a statement. Only the last can end the run or put it to rest. */
function* partsOf(append: Append): Generator<Append> {
  const { events, progress, decision: _, ...rest } = append;
  let from = 0;
  let bytes = 0;
  for (const [place, event] of events.entries()) {
    const size = sizeOf(event);
    if (place > from && bytes + size > BYTES_PER_STATEMENT) {
      const lastSeq = progress.lastSeq - events.length + place;
      yield { ...rest, events: events.slice(from, place), progress: { ...progress, status: 'running', lastSeq } };
      [from, bytes] = [place, 0];
    }
    bytes += size;
  }
  yield { ...append, events: events.slice(from) };
}

function valuesOf(rows: Row[]): [string, string[]] {
  return [JSON.stringify(rows), rows.map(({ id }) => id)];
}

function rowOf(append: Append, at: number): Row {
  const { id, leaseNumber, commandsDone, progress, decision } = append;
  const finishedAt = hasEnded(progress.status) ? new Date(at) : null;
  return Object.assign({ id, leaseNumber, commandsDone, at, finishedAt }, batchOf(append), progress, decision);
}

function batchOf({ events, packer, progress }: Append): object | undefined {
  if (events.length === 0) return undefined;
  const batch = packer?.pack(events, progress.lastSeq);
  return batch ? { packed: batch.packed.toString('base64'), bytes: batch.bytes } : { events: JSON.stringify(events) };
}

/** Bad data, a broken constraint or a limit of Postgres: sending it again would not help. */
function isRefusal(error: Error): boolean {
  return 'code' in error && /^(22|23|54)/.test(String(error.code));
}
