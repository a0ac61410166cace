import { randomUUID } from 'node:crypto';
import type { Database } from '../../platform/database/database.ts';

/** Says in the database that this process lives. All times are the database's, so clocks needn't agree. */
export class Heartbeat {
  readonly workerId = randomUUID();
  readonly timeoutMs: number;
  readonly #database: Database;
  #steadySince = 0;
  #lastBeat = Number.NEGATIVE_INFINITY;

  constructor(database: Database, timeoutMs: number) {
    this.#database = database;
    this.timeoutMs = timeoutMs;
  }

  get pauseMs(): number {
    return this.timeoutMs / 6;
  }

  /**
   * After an outage of the database every heartbeat is old. So a process declares others dead only when its own has
   * been getting through for a whole timeout. With the embedded database there are no others.
   */
  get mayJudgeOthers(): boolean {
    const now = performance.now();
    const isSteady = now - this.#lastBeat < this.timeoutMs / 2 && now - this.#steadySince >= this.timeoutMs;
    return this.#database.embedded || isSteady;
  }

  async beat(): Promise<void> {
    await this.#database.pool.query(
      `insert into workers (id, "seenAt") values ($1, now() at time zone 'utc')
       on conflict (id) do update set "seenAt" = excluded."seenAt"`,
      [this.workerId],
    );
    const now = performance.now();
    if (now - this.#lastBeat >= this.timeoutMs / 2) this.#steadySince = now;
    this.#lastBeat = now;
  }

  /** Removes the workers that have fallen silent, which frees their runs and places. False if there were none. */
  async removeDeadWorkers(): Promise<boolean> {
    if (!this.mayJudgeOthers) return false;
    const { rowCount } = await this.#database.pool.query(
      `delete from workers where id <> $1 and "seenAt" < now() at time zone 'utc' - $2 * interval '1 ms'`,
      [this.workerId, this.#database.embedded ? 0 : this.timeoutMs],
    );
    return Boolean(rowCount);
  }

  async leave(): Promise<void> {
    await this.#database.pool.query('delete from workers where id = $1', [this.workerId]);
  }
}
