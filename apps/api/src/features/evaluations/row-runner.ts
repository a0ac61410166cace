import { parseSettings } from '../../platform/settings/parse-settings.ts';
import { despiteOutage } from '../../runtime/log/outage.ts';
import { LEASE_DROPPED } from '../../runtime/queue/queue.ts';
import { workerSettingsSchema } from '../../runtime/worker/settings.ts';
import {
  type ClaimedRow,
  claimRows,
  finishEvaluations,
  giveBack,
  stillWanted,
  stopEvaluation,
  storeResult,
} from './claims.ts';
import type { EvaluationDeps } from './deps.ts';
import { RowPlayer } from './row-player.ts';
import { EVALUATIONS_CHANGED } from './topics.ts';
import { CannotGoOn } from './world.ts';

/** In each process. It is the most that a crash makes anyone pay for twice. */
export const ROWS_AT_ONCE = 8;

const IDLE_MS = 30_000;
/** How soon rows under way stop when their flow is deleted, or the word of a cancel is lost. */
const BUSY_MS = 2000;

/** Runs the rows of all evaluations. All that it knows is in the database, so any process can go on where another stopped. */
export class RowRunner {
  readonly #deps: EvaluationDeps;
  readonly #player: RowPlayer;
  readonly #underWay = new Map<string, { stopper: AbortController; done: Promise<void> }>();
  readonly #drainMs: number;
  readonly #takesWork: boolean;

  constructor(deps: EvaluationDeps) {
    const settings = parseSettings(workerSettingsSchema, deps.env);
    this.#deps = deps;
    this.#player = new RowPlayer(deps);
    this.#drainMs = settings.SIGNALBOX_DRAIN_TIMEOUT * 1000;
    this.#takesWork = deps.duties.works && settings.SIGNALBOX_MAX_RUNS > 0;
  }

  start(): void {
    if (!this.#takesWork) return;
    this.#deps.timer.add({
      name: 'Running evaluations',
      everyMs: IDLE_MS,
      wakeOn: [EVALUATIONS_CHANGED, LEASE_DROPPED],
      run: () => this.#look(),
    });
  }

  /** Rows under way get half of the time to finish, as they are paid for. The runs' calls are waited for after them. */
  async stop(): Promise<void> {
    const rows = [...this.#underWay.values()];
    const deadline = setTimeout(() => {
      for (const { stopper } of rows) stopper.abort();
    }, this.#drainMs / 2);
    await Promise.all(rows.map(({ done }) => done));
    clearTimeout(deadline);
  }

  async #look(): Promise<Date | undefined> {
    const { database, workerId, stopping } = this.#deps;
    const held = [...this.#underWay.keys()];
    const wanted = await stillWanted(database.pool, workerId, held);
    for (const id of held) if (!wanted.has(id)) this.#underWay.get(id)?.stopper.abort();
    const claimed = await claimRows(database.pool, workerId, held, ROWS_AT_ONCE - held.length);
    // These claims lapse as the process leaves.
    if (stopping.aborted) return undefined;
    for (const row of claimed) this.#begin(row);
    await finishEvaluations(database.pool);
    return this.#underWay.size > 0 ? new Date(Date.now() + BUSY_MS) : undefined;
  }

  #begin(row: ClaimedRow): void {
    const { log, pubsub } = this.#deps;
    const stopper = new AbortController();
    const done = this.#run(row, stopper.signal)
      .catch((err) => log.error({ err, evaluationId: row.evaluationId }, "A row's result could not be stored"))
      .finally(() => {
        stopper.abort();
        this.#underWay.delete(row.id);
        pubsub.publish(EVALUATIONS_CHANGED);
      });
    this.#underWay.set(row.id, { stopper, done });
  }

  async #run(row: ClaimedRow, signal: AbortSignal): Promise<void> {
    const { workerId } = this.#deps;
    const { pool } = this.#deps.database;
    try {
      const result = await this.#player.play(row, signal);
      await despiteOutage(() => storeResult(pool, workerId, row.id, result), signal);
    } catch (error) {
      if (error instanceof CannotGoOn) await stopEvaluation(pool, row.evaluationId, error.message);
      else if (!signal.aborted) throw error;
      await giveBack(pool, workerId, row.id);
    }
  }
}
