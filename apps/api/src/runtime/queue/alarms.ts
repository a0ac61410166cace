import { AsyncLocalStorage } from 'node:async_hooks';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Platform } from '../../platform/platform.ts';
import { QUEUE, type RunQueue } from './queue.ts';
import type { Ticket } from './ticket.ts';

type Deps = Pick<Platform, 'database' | 'db' | 'log' | 'stopping'>;

export const CHECK_ALARMS_MS = 15_000;
/** DBOS looks at its delays and its queue each second, so an alarm that is later than this is taken for lost. */
const LATE_MS = 5000;
const PAGE = 100;

const WAKE = `
  update runs set "leaseNumber" = "leaseNumber" + 1, status = 'queued', "leasedAt" = now() at time zone 'utc'
  where id = $1 and status in ('waiting', 'paused') and "waitingUntil" <= $2
  returning id, "leaseNumber", source, "flowId", version`;

/**
 * Wakes a resting run when its first timer runs out. An alarm is a delayed DBOS workflow that only gives the run a
 * lease, and the lease finds what is due. So one that rings twice, or for a wait that was skipped, does no harm.
 */
export class Alarms {
  readonly #deps: Deps;
  readonly #queue: RunQueue;
  readonly #workflow: (runId: string, time: string) => Promise<void>;

  constructor(deps: Deps, queue: RunQueue) {
    this.#deps = deps;
    this.#queue = queue;
    // Inside a workflow, DBOS would take the lease for its child.
    const outsideWorkflow = AsyncLocalStorage.snapshot();
    const ring = (runId: string, time: string): Promise<void> => outsideWorkflow(() => this.#wake(runId, time));
    this.#workflow = DBOS.registerWorkflow(ring, { name: 'alarm' });
  }

  /** Call it once the run's row has the time. If it fails, `check` finds the run. */
  set(runId: string, time: Date): Promise<void> {
    const enqueueOptions = { queuePartitionKey: 'alarms', delaySeconds: (time.getTime() - Date.now()) / 1000 };
    const options = { workflowID: workflowIdOf(runId, time), queueName: QUEUE, enqueueOptions };
    return this.#attempt(runId, () => DBOS.startWorkflow(this.#workflow, options)(runId, time.toISOString()));
  }

  /** DBOS would otherwise keep it until it rings, which may be in a year. */
  clear(runId: string, time: Date): Promise<void> {
    if (time.getTime() <= Date.now()) return Promise.resolve();
    return this.#attempt(runId, () => DBOS.deleteWorkflows([workflowIdOf(runId, time)]));
  }

  /**
   * Wakes the runs whose alarms were lost, to a crash before they were set or to a backup, which leaves DBOS's tables
   * out. It also has DBOS running when the next is near, as an idle embedded installation stops it.
   */
  async check(): Promise<void> {
    const { stopping } = this.#deps;
    if ((await this.#dueBy(Date.now() + 2 * CHECK_ALARMS_MS, 1)).length === 0) return;
    await this.#queue.dbos.use(async () => {
      const late = Date.now() - LATE_MS;
      for (let isFull = true; isFull && !stopping.aborted; ) {
        const runs = await this.#dueBy(late, PAGE);
        for (const { id } of runs) await this.#wake(id, new Date(late).toISOString());
        isFull = runs.length === PAGE;
      }
    });
  }

  #dueBy(time: number, take: number): Promise<{ id: string }[]> {
    const where = { waitingUntil: { lte: new Date(time) }, status: { in: ['waiting', 'paused'] } };
    return this.#deps.db.run.findMany({ where, select: { id: true }, orderBy: { waitingUntil: 'asc' }, take });
  }

  async #wake(runId: string, time: string): Promise<void> {
    const [lease] = (await this.#deps.database.pool.query<Omit<Ticket, 'cause'>>(WAKE, [runId, time])).rows;
    if (lease) await this.#queue.submit({ ...lease, cause: 'alarm' });
  }

  async #attempt(runId: string, work: () => Promise<unknown>): Promise<void> {
    await this.#queue.dbos.use(work).catch((err) => this.#deps.log.warn({ err, runId }, 'An alarm was not changed'));
  }
}

function workflowIdOf(runId: string, time: Date): string {
  return `${runId}/alarm/${time.getTime()}`;
}
