import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { z } from 'zod';
import type { Context } from '../../platform/context.ts';
import { parseSettings, wholeNumberSetting } from '../../platform/settings/parse-settings.ts';
import { every } from '../../platform/timer/timer.ts';
import { LogWriter } from '../log/log-writer.ts';
import { launchDbos } from '../queue/dbos.ts';
import { Heartbeat } from '../queue/heartbeat.ts';
import { RunQueue } from '../queue/queue.ts';
import { forgetPastTurns, takeOver } from '../queue/take-over.ts';
import { Answerer } from './answerer.ts';
import { takeTurn } from './hold-lease.ts';
import { reportLoad } from './metrics.ts';

const settingsSchema = z.object({
  SIGNALBOX_MAX_RUNS: wholeNumberSetting(0, 10_000).default(50),
  SIGNALBOX_MAX_MODEL_CALLS: wholeNumberSetting(1, 10_000).default(16),
  SIGNALBOX_WORKER_TIMEOUT: wholeNumberSetting(1, 3600).default(30),
  SIGNALBOX_DRAIN_TIMEOUT: wholeNumberSetting(0, 3600).default(20),
});

/** The part of a process that moves runs. */
export class Worker {
  readonly queue: RunQueue;
  readonly #context: Context;
  readonly #heartbeat: Heartbeat;
  readonly #drainMs: number;
  readonly #abandoned = new AbortController();

  constructor(context: Context) {
    const settings = parseSettings(settingsSchema, context.env);
    const abandoned = this.#abandoned.signal;
    setMaxListeners(0, abandoned);
    const writer = new LogWriter(context.database.pool, context.log, abandoned);
    const answerer = new Answerer(context, settings.SIGNALBOX_MAX_MODEL_CALLS);
    const shop = { context, writer, answerer, abandoned };
    this.#context = context;
    this.#heartbeat = new Heartbeat(context.database, settings.SIGNALBOX_WORKER_TIMEOUT * 1000);
    this.#drainMs = settings.SIGNALBOX_DRAIN_TIMEOUT * 1000;
    this.queue = new RunQueue(context, context.duties.works ? settings.SIGNALBOX_MAX_RUNS : 0, (ticket) =>
      takeTurn(shop, ticket).catch((err) => {
        context.log.error({ err, runId: ticket.id }, 'A run could not be moved on, and will be tried again');
        throw new Error('The turn failed');
      }),
    );
    reportLoad(context, this.queue, answerer.modelCalls);
  }

  /** It is in the table of workers for as long as this process lives. */
  get id(): string {
    return this.#heartbeat.workerId;
  }

  async start(): Promise<void> {
    const context = this.#context;
    const heartbeat = this.#heartbeat;
    await heartbeat.beat();
    await launchDbos(context, heartbeat.workerId, this.queue.listensTo);
    await this.queue.register();
    const watch = async (): Promise<void> => {
      await heartbeat.buryTheDead();
      await takeOver(context, heartbeat.workerId);
    };
    // The heart beats on while the process drains, or others would take the runs that it is finishing.
    const beating = { name: 'The heartbeat', pauseMs: heartbeat.pauseMs, until: this.#abandoned.signal };
    void every(context, beating, () => heartbeat.beat());
    void every(context, { name: 'Looking for stranded runs', pauseMs: Math.min(heartbeat.pauseMs, 2000) }, watch);
    void every(context, { name: 'Clearing the queue', pauseMs: 60_000 }, () => forgetPastTurns(context));
  }

  /** Turns start no new call once the process is stopping. This waits for the answers to those under way. */
  async stop(): Promise<void> {
    const deadline = setTimeout(() => this.#abandoned.abort(), this.#drainMs);
    const patienceMs = this.#drainMs + 1000;
    await Promise.all([
      DBOS.shutdown({ deregister: true, workflowCompletionTimeoutMS: patienceMs }),
      Promise.race([this.queue.turnsEnded(), sleep(patienceMs, undefined, { ref: false })]),
    ]);
    clearTimeout(deadline);
    this.#abandoned.abort();
    await this.#heartbeat.leave().catch((err) => this.#context.log.warn({ err }, 'The worker could not sign off'));
  }
}
