import { AsyncLocalStorage } from 'node:async_hooks';
import { DBOS } from '@dbos-inc/dbos-sdk';
import pLimit from 'p-limit';
import type { Platform } from '../../platform/platform.ts';
import type { Topic } from '../../platform/pubsub/topic.ts';
import type { Posted } from '../log/commands.ts';
import { insertRun, type NewRun } from '../log/insert-run.ts';
import { launchDbos } from './dbos.ts';
import { OnDemand } from './on-demand.ts';
import { Places } from './places.ts';
import { claimOf, needsPlace, type Ticket, workflowIdOf } from './ticket.ts';

export const WORKFLOW = 'lease';
/** Some run may have been left without a lease. */
export const LEASE_DROPPED: Topic = 'lease-dropped';

export const QUEUE = 'leases';
/** The embedded database's one process queues only what has to wait anyway, so it can poll seldom. */
const POLL_MS = { embedded: 1000, shared: 50 };
/** A worker takes at least this many of a flow's leases ahead, so that a free place needn't wait for a poll. */
const TAKEN_AHEAD = 50;

type Work = (ticket: Ticket) => Promise<void>;

export interface QueueDeps extends Pick<Platform, 'database' | 'log' | 'pubsub' | 'stopping'> {
  workerId: string;
  /** How many runs the installation moves at once, or 0 if this process moves none. */
  maxRuns: number;
}

/** Gives leases to workers. Each is one DBOS workflow, which has no steps: the run's log is its checkpoint. */
export class RunQueue {
  readonly places: Places;
  /** DBOS polls for as long as it runs, and has no setting for most of that. So an idle process may stop it. */
  readonly dbos: OnDemand;
  readonly #deps: QueueDeps;
  #work: Work | undefined;
  readonly #workflow: Work;
  /** The workflows that have begun in this process and not ended. */
  readonly #held = new Set<string>();
  /** A run that must wait anyway gains nothing from haste, so a flood is stored one by one and leaves the database free. */
  readonly #behindBacklog = pLimit(1);

  constructor(deps: QueueDeps) {
    this.#deps = deps;
    this.places = new Places(deps, 'runs', deps.maxRuns);
    const launch = (): Promise<void> => launchDbos(deps, deps.workerId, deps.maxRuns > 0 ? [QUEUE] : []);
    this.dbos = new OnDemand(launch, () => DBOS.shutdown());
    // Inside a workflow, DBOS would take the runs that a lease starts for children, to be replayed in order.
    const outsideWorkflow = AsyncLocalStorage.snapshot();
    const hold: Work = (ticket) => outsideWorkflow(() => this.#hold(ticket));
    this.#workflow = DBOS.registerWorkflow(hold, { name: WORKFLOW });
  }

  holds(workflowId: string): boolean {
    return this.#held.has(workflowId);
  }

  holdsFirstLeaseOf(id: string): boolean {
    return this.holds(workflowIdOf({ id, leaseNumber: 1 }));
  }

  /** Begins to take leases. The queue has a partition for each flow, so that no backlog hides another flow's runs. */
  async start(work: Work): Promise<void> {
    const { database, maxRuns } = this.#deps;
    this.#work = work;
    await this.dbos.use(() =>
      DBOS.registerQueue(QUEUE, {
        partitionWorkerConcurrency: Math.max(maxRuns, TAKEN_AHEAD),
        minPollingIntervalMs: database.embedded ? POLL_MS.embedded : POLL_MS.shared,
        onConflict: maxRuns > 0 ? 'always_update' : 'never_update',
      }),
    );
  }

  /** Stores a new run and gives it its first lease. False where `insertRun` is. */
  admit(run: NewRun): Promise<boolean> {
    const { id, source, flowId, version } = run.summary;
    const ticket: Ticket = { id, leaseNumber: 1, source, flowId, version, cause: 'start' };
    const store = async (): Promise<boolean> => {
      if (!(await insertRun(this.#deps.database.pool, run))) return false;
      await this.submit(ticket);
      return true;
    };
    const claim = claimOf(ticket);
    return !claim.goesFirst && this.places.isHeldUp(claim) ? this.#behindBacklog(store) : store();
  }

  /** For a run that a command woke. */
  give({ id, leaseNumber, source, flowId, version }: Posted, { isUrgent = false } = {}): Promise<void> {
    return this.submit({ id, leaseNumber, source, flowId, version, cause: isUrgent ? 'cancel' : 'command' });
  }

  /** Starts the lease's workflow. If that fails, `takeOver` finds the run. */
  async submit(ticket: Ticket, delaySeconds = 0): Promise<void> {
    const { share, goesFirst } = claimOf(ticket);
    const enqueueOptions = {
      queuePartitionKey: goesFirst ? `${share} first` : share,
      priority: ticket.cause === 'start' ? 2 : 1,
      delaySeconds,
    };
    const isQueued = needsPlace(ticket) ? delaySeconds > 0 || !this.#isNext(ticket) : this.#deps.stopping.aborted;
    const options = { workflowID: workflowIdOf(ticket), ...(isQueued && { queueName: QUEUE, enqueueOptions }) };
    try {
      await this.dbos.use(() => DBOS.startWorkflow(this.#workflow, options)(ticket));
    } catch (err) {
      this.#deps.log.warn({ err, runId: ticket.id }, 'A run was not queued, and will be shortly');
      this.#deps.pubsub.publish(LEASE_DROPPED);
    }
  }

  /** DBOS finds a queued workflow only by polling, so one that nothing is ahead of is started in this process. */
  #isNext(ticket: Ticket): boolean {
    const { maxRuns, stopping } = this.#deps;
    return maxRuns > 0 && !stopping.aborted && !this.places.isHeldUp(claimOf(ticket));
  }

  async #hold(ticket: Ticket): Promise<void> {
    const work = this.#work;
    if (!work) throw new Error('The queue has not been started');
    this.#held.add(workflowIdOf(ticket));
    await this.dbos.use(() => work(ticket)).finally(() => this.#held.delete(workflowIdOf(ticket)));
  }
}
