import { AsyncLocalStorage } from 'node:async_hooks';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { RunSource } from '@signalbox/contracts/runs';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Context } from '../../platform/context.ts';
import { insertRun, type NewRun } from '../log/insert-run.ts';
import { firstTurnOf, type StoredRun, type Ticket } from '../log/load-run.ts';

const QUEUE = 'runs';
const POLL_MS = 100;
/** Somebody is looking at these, so they go ahead of the rest. */
const INTERACTIVE = new Set<RunSource>(['preview', 'rehearsal', 'chat']);

type Work = (ticket: Ticket | StoredRun) => Promise<void>;

/**
 * Gives turns to workers. A new run begins in the process that stores it, if there is room. Every other turn is one
 * DBOS workflow, which has no steps: the run's log is its checkpoint.
 */
export class RunQueue {
  readonly #context: Context;
  readonly #maxRuns: number;
  readonly #work: Work;
  readonly #places: LimitFunction;
  readonly #workflow: (ticket: Ticket, isUrgent: boolean) => Promise<void>;
  readonly #held = new Map<string, Promise<void>>();
  /** Turns given straight to this process that have not reached their place yet. */
  #arriving = 0;

  constructor(context: Context, maxRuns: number, work: Work) {
    this.#context = context;
    this.#maxRuns = maxRuns;
    this.#work = work;
    this.#places = pLimit(Math.max(maxRuns, 1));
    // Inside a workflow, DBOS would take the runs that a turn starts for children, to be replayed in order.
    const outsideWorkflow = AsyncLocalStorage.snapshot();
    const hold = (ticket: Ticket, isUrgent: boolean): Promise<void> =>
      outsideWorkflow(() => this.#hold(ticket, isUrgent));
    this.#workflow = DBOS.registerWorkflow(hold, { name: 'turn' });
  }

  /** The queues that this process takes work from. */
  get listensTo(): string[] {
    return this.#maxRuns > 0 ? [QUEUE] : [];
  }

  /** The turns that have begun in this process and not ended, named as their workflows are. */
  get held(): string[] {
    return [...this.#held.keys()];
  }

  holdsFirstTurnOf(id: string): boolean {
    return this.#held.has(nameOf({ id, turn: 1 }));
  }

  get runsUnderWay(): number {
    return this.#places.activeCount;
  }

  /** After DBOS has launched. The limit is stored with the queue, so the worker that started last sets it. */
  async register(): Promise<void> {
    await DBOS.registerQueue(QUEUE, {
      workerConcurrency: Math.max(this.#maxRuns, 1),
      minPollingIntervalMs: POLL_MS,
      onConflict: this.#maxRuns > 0 ? 'always_update' : 'never_update',
    });
  }

  /**
   * Stores a new run and gives it its first turn. False where `insertRun` is. Most runs need no other turn, and a
   * workflow would cost them eight more statements, so one that begins here only names this worker in its row.
   */
  async admit(run: NewRun): Promise<boolean> {
    const { database, worker } = this.#context;
    const turn = firstTurnOf(run);
    const isUrgent = turn.source === 'request';
    if (!this.#hasRoom(isUrgent)) {
      const isStored = await insertRun(database.pool, run);
      if (isStored) await this.give(turn);
      return isStored;
    }
    const isStored = await this.#keepingPlace(() => insertRun(database.pool, run, worker.id));
    // A turn that fails has logged why, and `takeOver` finds it again.
    if (isStored) this.#hold(turn, isUrgent).catch(() => {});
    return isStored;
  }

  /** Starts the turn here if there is room, which spares it the queue's polling. If this fails, `takeOver` finds it. */
  async give({ id, turn, source }: Ticket, { isUrgent = source === 'request' } = {}): Promise<void> {
    const start = (queued?: object): Promise<unknown> =>
      DBOS.startWorkflow(this.#workflow, { workflowID: nameOf({ id, turn }), ...queued })(
        { id, turn, source },
        isUrgent,
      );
    const priority = isUrgent || INTERACTIVE.has(source) ? 1 : 2;
    try {
      if (this.#hasRoom(isUrgent)) await this.#keepingPlace(start);
      else await start({ queueName: QUEUE, enqueueOptions: { priority } });
    } catch (err) {
      this.#context.log.warn({ err, runId: id }, 'A run was not queued, and will be shortly');
    }
  }

  /** Settles once the turns that are held now have ended. */
  async turnsEnded(): Promise<void> {
    await Promise.allSettled(this.#held.values());
  }

  /** A request or a cancellation is urgent and needs no place, as neither should wait behind long runs. */
  #hasRoom(isUrgent: boolean): boolean {
    const taken = this.#places.activeCount + this.#places.pendingCount + this.#arriving;
    return !this.#context.stopping.aborted && (isUrgent || taken < this.#maxRuns);
  }

  #keepingPlace<Result>(prepare: () => Promise<Result>): Promise<Result> {
    this.#arriving++;
    return prepare().finally(() => this.#arriving--);
  }

  #hold(ticket: Ticket | StoredRun, isUrgent: boolean): Promise<void> {
    const working = isUrgent ? this.#work(ticket) : this.#places(this.#work, ticket);
    this.#held.set(nameOf(ticket), working);
    return working.finally(() => this.#held.delete(nameOf(ticket)));
  }
}

function nameOf({ id, turn }: Pick<Ticket, 'id' | 'turn'>): string {
  return `${id}/${turn}`;
}
