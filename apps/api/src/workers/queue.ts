import { AsyncLocalStorage } from 'node:async_hooks';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { RunSource } from '@signalbox/contracts/runs';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Context } from '../context.ts';
import type { Ticket } from '../runs/store/load-turn.ts';

const QUEUE = 'runs';
const POLL_MS = 100;
/** Somebody is looking at these, so they go ahead of the rest. */
const INTERACTIVE = new Set<RunSource>(['preview', 'rehearsal', 'chat']);

type Work = (ticket: Ticket) => Promise<void>;

/** Gives turns to workers. Each turn is one DBOS workflow, which has no steps: the run's log is its checkpoint. */
export class RunQueue {
  readonly #context: Context;
  readonly #maxRuns: number;
  readonly #places: LimitFunction;
  readonly #workflow: (ticket: Ticket, isUrgent: boolean) => Promise<void>;
  readonly #held = new Set<string>();
  /** Turns given straight to this process that have not reached their place yet. */
  #arriving = 0;

  constructor(context: Context, maxRuns: number, work: Work) {
    this.#context = context;
    this.#maxRuns = maxRuns;
    this.#places = pLimit(Math.max(maxRuns, 1));
    // Inside a workflow, DBOS would take the runs that a turn starts for children, to be replayed in order.
    const outsideWorkflow = AsyncLocalStorage.snapshot();
    const hold = async (ticket: Ticket, isUrgent: boolean): Promise<void> => {
      this.#held.add(workflowIdOf(ticket));
      try {
        await outsideWorkflow(() => (isUrgent ? work(ticket) : this.#places(work, ticket)));
      } finally {
        this.#held.delete(workflowIdOf(ticket));
      }
    };
    this.#workflow = DBOS.registerWorkflow(hold, { name: 'turn' });
  }

  /** The queues that this process takes work from. */
  get listensTo(): string[] {
    return this.#maxRuns > 0 ? [QUEUE] : [];
  }

  /** The workflows that have begun in this process and not ended. */
  get held(): string[] {
    return [...this.#held];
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
   * Starts the turn here if there is room, which spares it the queue's polling. A request or a cancellation needs no
   * place, as neither should wait behind long runs. If this fails, the turn is found again by `takeOver`.
   */
  async give({ id, turn, source }: Ticket, { isUrgent = source === 'request' } = {}): Promise<void> {
    const taken = this.#places.activeCount + this.#places.pendingCount + this.#arriving;
    const startsHere = !this.#context.stopping.aborted && (isUrgent || taken < this.#maxRuns);
    const queued = { queueName: QUEUE, enqueueOptions: { priority: isUrgent || INTERACTIVE.has(source) ? 1 : 2 } };
    if (startsHere) this.#arriving++;
    try {
      const start = DBOS.startWorkflow(this.#workflow, {
        workflowID: workflowIdOf({ id, turn }),
        ...(!startsHere && queued),
      });
      await start({ id, turn, source }, isUrgent);
    } catch (err) {
      this.#context.log.warn({ err, runId: id }, 'A run was not queued, and will be shortly');
    } finally {
      if (startsHere) this.#arriving--;
    }
  }
}

function workflowIdOf({ id, turn }: Pick<Ticket, 'id' | 'turn'>): string {
  return `${id}/${turn}`;
}
