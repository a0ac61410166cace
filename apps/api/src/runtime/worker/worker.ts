import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { LogWriter } from '../log/log-writer.ts';
import type { Heartbeat } from '../queue/heartbeat.ts';
import type { RunQueue } from '../queue/queue.ts';
import { deletePastLeases, takeOver } from '../queue/take-over.ts';
import { Answerer } from './answerer.ts';
import type { LeaseDeps, WorkerDeps } from './deps.ts';
import { holdLease } from './hold-lease.ts';
import { reportLoad } from './metrics.ts';
import type { WorkerSettings } from './settings.ts';

/** The part of a process that moves runs. */
export class Worker {
  readonly #deps: LeaseDeps;
  readonly #queue: RunQueue;
  readonly #heartbeat: Heartbeat;
  readonly #drainMs: number;
  readonly #abandoned = new AbortController();

  constructor(deps: WorkerDeps, queue: RunQueue, heartbeat: Heartbeat, settings: WorkerSettings) {
    const abandoned = this.#abandoned.signal;
    setMaxListeners(0, abandoned);
    const writer = new LogWriter(deps.database.pool, deps.log, abandoned);
    const answerer = new Answerer(deps, settings.SIGNALBOX_MAX_MODEL_CALLS);
    this.#deps = { ...deps, writer, answerer, abandoned };
    this.#queue = queue;
    this.#heartbeat = heartbeat;
    this.#drainMs = settings.SIGNALBOX_DRAIN_TIMEOUT * 1000;
    reportLoad(deps, queue, answerer.modelCalls);
  }

  async start(): Promise<void> {
    const deps = this.#deps;
    const heartbeat = this.#heartbeat;
    await heartbeat.beat();
    await this.#queue.start((lease) =>
      holdLease(deps, lease).catch((err) => {
        deps.log.error({ err, runId: lease.id }, 'A run could not be moved on, and will be tried again');
        throw new Error('The lease failed');
      }),
    );
    // The heart beats on while the process drains, or others would take the runs that it is finishing.
    deps.timer.add({
      name: 'The heartbeat',
      everyMs: heartbeat.pauseMs,
      until: deps.abandoned,
      run: () => heartbeat.beat(),
    });
    deps.timer.add({
      name: 'Looking for stranded runs',
      everyMs: Math.min(heartbeat.pauseMs, 2000),
      run: async () => {
        await heartbeat.removeDeadWorkers();
        await takeOver(deps, this.#queue, heartbeat.workerId);
      },
    });
    deps.timer.add({ name: 'Clearing the queue', everyMs: 60_000, run: () => deletePastLeases(deps) });
  }

  /** Leases start no new call once the process is stopping. This waits for the answers to those under way. */
  async stop(): Promise<void> {
    const deadline = setTimeout(() => this.#abandoned.abort(), this.#drainMs);
    const patienceMs = this.#drainMs + 1000;
    await Promise.all([
      DBOS.shutdown({ deregister: true, workflowCompletionTimeoutMS: patienceMs }),
      Promise.race([this.#queue.leasesEnded(), sleep(patienceMs, undefined, { ref: false })]),
    ]);
    clearTimeout(deadline);
    this.#abandoned.abort();
    await this.#heartbeat.leave().catch((err) => this.#deps.log.warn({ err }, 'The worker could not sign off'));
  }
}
