import { AsyncLocalStorage } from 'node:async_hooks';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { RunSource } from '@signalbox/contracts/runs';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Platform } from '../../platform/platform.ts';
import { insertRun, type NewRun } from '../log/insert-run.ts';
import { firstLeaseOf, type Lease, type StoredRun } from '../log/load-run.ts';
import { launchDbos } from './dbos.ts';

const QUEUE = 'runs';
const POLL_MS = 100;
/** Somebody is looking at these, so they go ahead of the rest. */
const INTERACTIVE = new Set<RunSource>(['preview', 'rehearsal', 'chat']);

type Work = (lease: Lease | StoredRun) => Promise<void>;

export interface QueueDeps extends Pick<Platform, 'database' | 'log' | 'stopping'> {
  workerId: string;
  /** How many runs this process moves at once. */
  maxRuns: number;
}

/**
 * Gives leases to workers. A new run begins in the process that stores it, if there is room. Every other lease is one
 * DBOS workflow, which has no steps: the run's log is its checkpoint.
 */
export class RunQueue {
  readonly #deps: QueueDeps;
  #work: Work | undefined;
  readonly #places: LimitFunction;
  readonly #workflow: (lease: Lease, isUrgent: boolean) => Promise<void>;
  readonly #held = new Map<string, Promise<void>>();
  /** Leases given straight to this process that have not reached their place yet. */
  #arriving = 0;

  constructor(deps: QueueDeps) {
    this.#deps = deps;
    this.#places = pLimit(Math.max(deps.maxRuns, 1));
    // Inside a workflow, DBOS would take the runs that a lease starts for children, to be replayed in order.
    const outsideWorkflow = AsyncLocalStorage.snapshot();
    const hold = (lease: Lease, isUrgent: boolean): Promise<void> => outsideWorkflow(() => this.#hold(lease, isUrgent));
    this.#workflow = DBOS.registerWorkflow(hold, { name: 'turn' });
  }

  /** The leases that have begun in this process and not ended, named as their workflows are. */
  get held(): string[] {
    return [...this.#held.keys()];
  }

  holdsFirstLeaseOf(id: string): boolean {
    return this.#held.has(nameOf({ id, leaseNumber: 1 }));
  }

  get runsUnderWay(): number {
    return this.#places.activeCount;
  }

  /** Begins to take leases. The limit is stored with the queue, so the worker that started last sets it. */
  async start(work: Work): Promise<void> {
    this.#work = work;
    await launchDbos(this.#deps, this.#deps.workerId, this.#deps.maxRuns > 0 ? [QUEUE] : []);
    await DBOS.registerQueue(QUEUE, {
      workerConcurrency: Math.max(this.#deps.maxRuns, 1),
      minPollingIntervalMs: POLL_MS,
      onConflict: this.#deps.maxRuns > 0 ? 'always_update' : 'never_update',
    });
  }

  /**
   * Stores a new run and gives it its first lease. False where `insertRun` is. Most runs need no other lease, and a
   * workflow would cost them eight more statements, so one that begins here only names this worker in its row.
   */
  async admit(run: NewRun): Promise<boolean> {
    const { database, workerId } = this.#deps;
    const lease = firstLeaseOf(run);
    const isUrgent = lease.source === 'request';
    if (!this.#hasRoom(isUrgent)) {
      const isStored = await insertRun(database.pool, run);
      if (isStored) await this.give(lease);
      return isStored;
    }
    const isStored = await this.#keepingPlace(() => insertRun(database.pool, run, workerId));
    // A lease that fails has logged why, and `takeOver` finds it again.
    if (isStored) this.#hold(lease, isUrgent).catch(() => {});
    return isStored;
  }

  /** Starts the lease here if there is room, which spares it the queue's polling. If this fails, `takeOver` finds it. */
  async give({ id, leaseNumber, source }: Lease, { isUrgent = source === 'request' } = {}): Promise<void> {
    const start = (queued?: object): Promise<unknown> =>
      DBOS.startWorkflow(this.#workflow, { workflowID: nameOf({ id, leaseNumber }), ...queued })(
        { id, leaseNumber, source },
        isUrgent,
      );
    const priority = isUrgent || INTERACTIVE.has(source) ? 1 : 2;
    try {
      if (this.#hasRoom(isUrgent)) await this.#keepingPlace(start);
      else await start({ queueName: QUEUE, enqueueOptions: { priority } });
    } catch (err) {
      this.#deps.log.warn({ err, runId: id }, 'A run was not queued, and will be shortly');
    }
  }

  /** Settles once the leases that are held now have ended. */
  async leasesEnded(): Promise<void> {
    await Promise.allSettled(this.#held.values());
  }

  /** A request or a cancellation is urgent and needs no place, as neither should wait behind long runs. */
  #hasRoom(isUrgent: boolean): boolean {
    const taken = this.#places.activeCount + this.#places.pendingCount + this.#arriving;
    return !this.#deps.stopping.aborted && (isUrgent || taken < this.#deps.maxRuns);
  }

  #keepingPlace<Result>(prepare: () => Promise<Result>): Promise<Result> {
    this.#arriving++;
    return prepare().finally(() => this.#arriving--);
  }

  #hold(lease: Lease | StoredRun, isUrgent: boolean): Promise<void> {
    const work = this.#work;
    if (!work) throw new Error('The queue has not been started');
    const working = isUrgent ? work(lease) : this.#places(work, lease);
    this.#held.set(nameOf(lease), working);
    return working.finally(() => this.#held.delete(nameOf(lease)));
  }
}

function nameOf({ id, leaseNumber }: Pick<Lease, 'id' | 'leaseNumber'>): string {
  return `${id}/${leaseNumber}`;
}
