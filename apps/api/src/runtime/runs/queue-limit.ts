import pLimit, { type LimitFunction } from 'p-limit';
import type { Database } from '../../platform/database/database.ts';
import { TooManyError } from '../../platform/http/api-error.ts';

/** With this much room, a process may store `SPARE` runs on one count, as all processes together won't fill it. */
const AMPLE_ROOM = 1000;
const SPARE = 50;
const SPARE_MS = 1000;
const RETRY_AFTER_SECONDS = 10;

const COUNT = `select count(*)::int from runs where status = 'queued' and "flowId" = $1 and version is not null`;

/** What this process knows of one flow's queue. */
interface Room {
  inTurn: LimitFunction;
  /** Runs that were let in, and that a count may not see yet. */
  storing: number;
  spare: number;
  spareUntil: number;
}

/** Keeps each flow's queue within its limit, for all processes together. Near the limit they take turns. */
export class QueueLimit {
  readonly #database: Database;
  readonly #rooms = new Map<string, Room>();
  /** The lock takes a connection while `store` needs another, so only one is held. */
  readonly #oneLock = pLimit(1);

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives what `store` gave. It is not called if the queue is full. */
  async admit(flowId: string, limit: number, store: () => Promise<boolean>): Promise<boolean | 'full'> {
    const room = this.#rooms.get(flowId) ?? { inTurn: pLimit(1), storing: 0, spare: 0, spareUntil: 0 };
    this.#rooms.set(flowId, room);
    const isFull = async (): Promise<boolean> => (await this.#freeIn(flowId, room, limit)) <= 0;
    const outcome = await room.inTurn(async () => {
      if (room.spare === 0 || room.spareUntil < performance.now() || limit < AMPLE_ROOM) {
        const free = await this.#freeIn(flowId, room, limit);
        if (free <= 0) return 'full';
        if (free < AMPLE_ROOM) return this.#locked(flowId, async () => ((await isFull()) ? 'full' : store()));
        Object.assign(room, { spare: SPARE, spareUntil: performance.now() + SPARE_MS });
      }
      room.spare--;
      room.storing++;
      return 'spare';
    });
    return outcome === 'spare' ? store().finally(() => room.storing--) : outcome;
  }

  async #freeIn(flowId: string, { storing }: Room, limit: number): Promise<number> {
    const { rows } = await this.#database.pool.query({ name: 'count-queued', text: COUNT, values: [flowId] });
    return limit - storing - rows[0].count;
  }

  #locked<Result>(flowId: string, work: () => Promise<Result>): Promise<Result> {
    const { embedded, db } = this.#database;
    if (embedded) return work();
    return this.#oneLock(() =>
      db.$transaction(async (tx) => {
        await tx.$executeRaw`select pg_advisory_xact_lock(hashtextextended(${`queue of ${flowId}`}, 0))`;
        return work();
      }),
    );
  }
}

export function queueIsFull(limit: number): never {
  const message = `This flow's queue is at its limit of ${limit.toLocaleString('en')}, so no run was started.`;
  const advice = "Try again later, or raise maxQueuedRuns in the flow's settings.";
  throw new TooManyError(`${message} ${advice}`, 'queue-full', RETRY_AFTER_SECONDS);
}
