import { setMaxListeners } from 'node:events';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { isPreview } from '@signalbox/contracts/runs';
import { DEFAULT_SETTINGS } from '@signalbox/graph';
import { LogWriter } from '../log/log-writer.ts';
import { Alarms, CHECK_ALARMS_MS } from '../queue/alarms.ts';
import type { Heartbeat } from '../queue/heartbeat.ts';
import { Places } from '../queue/places.ts';
import { LEASE_DROPPED, type RunQueue } from '../queue/queue.ts';
import { deletePastLeases, takeOver } from '../queue/take-over.ts';
import { claimOf, needsPlace, type Ticket } from '../queue/ticket.ts';
import { Answerer } from './answerer.ts';
import type { LeaseDeps, WorkerDeps } from './deps.ts';
import { holdLease } from './hold-lease.ts';
import { reportLoad } from './metrics.ts';
import { RestingRuns } from './resting-runs.ts';
import type { WorkerSettings } from './settings.ts';

/** Long enough for DBOS to have recorded that a workflow failed. */
const RECORDED_MS = 500;
const CLEAR_MS = 20_000;

/** The part of a process that moves runs. */
export class Worker {
  readonly modelCalls: Places;
  readonly #deps: Omit<LeaseDeps, 'answerer'>;
  readonly #queue: RunQueue;
  readonly #heartbeat: Heartbeat;
  readonly #drainMs: number;
  readonly #abandoned = new AbortController();

  constructor(deps: WorkerDeps, queue: RunQueue, heartbeat: Heartbeat, settings: WorkerSettings) {
    const abandoned = this.#abandoned.signal;
    setMaxListeners(0, abandoned);
    const writer = new LogWriter(deps.database.pool, deps.log, abandoned);
    const { workerId } = heartbeat;
    this.#deps = { ...deps, writer, abandoned, resting: new RestingRuns(), alarms: new Alarms(deps, queue) };
    this.#queue = queue;
    this.#heartbeat = heartbeat;
    this.modelCalls = new Places({ ...deps, workerId }, 'model calls', settings.SIGNALBOX_MAX_MODEL_CALLS);
    this.#drainMs = settings.SIGNALBOX_DRAIN_TIMEOUT * 1000;
    reportLoad(deps, queue.places, this.modelCalls);
  }

  async start(): Promise<void> {
    const deps = this.#deps;
    const heartbeat = this.#heartbeat;
    await deps.tracing.start();
    await heartbeat.beat();
    await heartbeat.removeDeadWorkers();
    await this.#queue.start((ticket) => this.#take(ticket).catch((err) => this.#fail(ticket, err)));
    if (!deps.database.embedded) this.#watchWorkers();
    deps.timer.add({
      name: 'Looking for stranded runs',
      everyMs: heartbeat.timeoutMs,
      wakeOn: [LEASE_DROPPED],
      run: () => takeOver(deps, this.#queue, heartbeat.workerId),
    });
    deps.timer.add({ name: 'Checking alarms', everyMs: CHECK_ALARMS_MS, run: () => this.checkAlarms() });
    deps.timer.add({ name: 'Clearing the queue', everyMs: CLEAR_MS, run: () => this.clearQueue() });
  }

  checkAlarms(): Promise<void> {
    return this.#deps.alarms.check();
  }

  /** With the embedded database no other process can queue work, so DBOS is stopped while there is none. */
  async clearQueue(): Promise<void> {
    const { database, db } = this.#deps;
    const { dbos } = this.#queue;
    if (!dbos.isOn) return;
    await dbos.settled();
    await deletePastLeases(this.#deps);
    const atWork = { where: { status: { in: ['queued', 'running'] } }, select: { id: true } };
    await dbos.stopIfUnused(async () => database.embedded && !(await db.run.findFirst(atWork)));
  }

  /** Leases start no new call once the process is stopping. This waits for the answers to those under way. */
  async stop(): Promise<void> {
    const deadline = setTimeout(() => this.#abandoned.abort(), this.#drainMs);
    await this.#queue.dbos.settled();
    await DBOS.shutdown({ deregister: true, workflowCompletionTimeoutMS: this.#drainMs + 1000 });
    clearTimeout(deadline);
    this.#abandoned.abort();
    await this.#heartbeat.leave().catch((err) => this.#deps.log.warn({ err }, 'The worker could not sign off'));
    this.#deps.pubsub.publish(LEASE_DROPPED);
    await this.#deps.tracing.stop();
  }

  #watchWorkers(): void {
    const { timer, pubsub, abandoned } = this.#deps;
    const heartbeat = this.#heartbeat;
    // The heart beats on while the process drains, or others would take the runs that it is finishing.
    timer.add({ name: 'The heartbeat', everyMs: heartbeat.pauseMs, until: abandoned, run: () => heartbeat.beat() });
    timer.add({
      name: 'Looking for dead workers',
      everyMs: Math.min(heartbeat.pauseMs, 2000),
      run: async () => (await heartbeat.removeDeadWorkers()) && pubsub.publish(LEASE_DROPPED),
    });
  }

  async #take(ticket: Ticket): Promise<void> {
    const { stopping } = this.#deps;
    if (!needsPlace(ticket)) return this.#move(ticket);
    const claim = { ...claimOf(ticket), limit: await this.#limitOf(ticket) };
    await this.#queue.places
      .hold(claim, stopping, () => this.#move(ticket))
      .catch((error) => {
        // One that still waits for its place is left to another worker.
        if (error !== stopping.reason) throw error;
      });
  }

  async #move(ticket: Ticket): Promise<void> {
    const { id, leaseNumber, cause } = ticket;
    // Counted as it begins, since a run that was only waiting in a worker that died is not to blame.
    if (cause === 'retry') {
      await this.#deps.db.run.updateMany({ where: { id, leaseNumber }, data: { lostLeases: { increment: 1 } } });
    }
    const answerer = new Answerer(this.#deps, this.modelCalls, claimOf(ticket));
    await holdLease({ ...this.#deps, answerer }, ticket);
  }

  async #limitOf({ flowId, version, source }: Ticket): Promise<number | undefined> {
    if (version === null || isPreview(source)) return undefined;
    // Whatever is wrong with the version, the lease will meet it too.
    const stored = await this.#deps.flows.version(flowId, version).catch(() => undefined);
    return stored?.document.settings?.maxRunsAtOnce ?? DEFAULT_SETTINGS.maxRunsAtOnce;
  }

  #fail({ id }: Ticket, err: unknown): never {
    const { log, pubsub } = this.#deps;
    log.error({ err, runId: id }, 'A run could not be moved on, and will be tried again');
    setTimeout(() => pubsub.publish(LEASE_DROPPED), RECORDED_MS).unref();
    throw new Error('The lease failed');
  }
}
