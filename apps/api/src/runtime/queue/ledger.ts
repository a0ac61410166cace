import type { Pool } from 'pg';
import type { Line } from './allot.ts';

/** A process that waits says so every second. Places are not saved for one that has fallen silent. */
const WAITING_LAPSES_MS = 3000;

// No lock outlasts the statement, so a frozen process holds nobody up. Nor does it wait for the disk: each process
// writes all of its lines every time, which mends what a crash of the database loses.
const WRITE = `
  with written as (
    insert into places (name, version, lines) values ($1, $2::float8 + 1, $3)
    on conflict (name) do update set version = excluded.version, lines = excluded.lines where places.version = $2
    returning version, lines
  )
  select written.version is not null as "isWritten", coalesce(written.version, stored.version, 0) as version,
    coalesce(written.lines, stored.lines, '{}') as lines, array(select id from workers) as workers,
    extract(epoch from now())::float8 * 1000 as now
  from set_config('synchronous_commit', 'off', true) left join written on true left join places stored on name = $1`;

type Entries = Record<string, { at: number; lines: Line[] }>;

/** One row that says what each process holds and waits for, of one kind of place. */
export class Ledger {
  readonly #pool: Pool;
  readonly #name: string;
  readonly #workerId: string;
  #version = 0;
  #others: Entries = {};
  /** How far the database's clock is ahead of ours. */
  #offsetMs = 0;

  constructor(pool: Pool, name: string, workerId: string) {
    this.#pool = pool;
    this.#name = name;
    this.#workerId = workerId;
  }

  /** The lines of the other live processes, as of the last write. */
  get others(): Line[] {
    const lapsed = Date.now() + this.#offsetMs - WAITING_LAPSES_MS;
    return Object.values(this.#others).flatMap(({ at, lines }) =>
      at > lapsed ? lines : lines.map((line) => ({ ...line, waiting: 0 })),
    );
  }

  /** False if another process wrote first. `others` is then fresh, for another try. */
  async write(lines: Line[]): Promise<boolean> {
    const entries = { ...this.#others, [this.#workerId]: { at: Date.now() + this.#offsetMs, lines } };
    const values = [this.#name, this.#version, JSON.stringify(entries)];
    const [row] = (await this.#pool.query({ name: 'write-places', text: WRITE, values })).rows;
    const isOther = (id: string): boolean => id !== this.#workerId && row.workers.includes(id);
    this.#others = Object.fromEntries(
      Object.entries<Entries[string]>(JSON.parse(row.lines)).filter(([id]) => isOther(id)),
    );
    this.#version = row.version;
    this.#offsetMs = row.now - Date.now();
    return row.isWritten;
  }
}
