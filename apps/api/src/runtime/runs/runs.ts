import type { LogEntry } from '@signalbox/contracts/run-log';
import {
  hasEnded,
  isAtWork,
  isPreview,
  LONGEST_WAIT_SECONDS,
  type RunResult,
  type RunSummary,
  wentWrong,
} from '@signalbox/contracts/runs';
import { DEFAULT_SETTINGS } from '@signalbox/graph';
import { Counter } from 'prom-client';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Command, type Posted, postCommand } from '../log/commands.ts';
import { readLog } from '../log/read-log.ts';
import { isRunId } from '../log/run-id.ts';
import { readStanding, SUMMARY, summaryOf } from '../log/summaries.ts';
import { RUN_WENT_WRONG, runCommanded, runLogged, runRested } from '../log/topics.ts';
import type { Pin, Programs } from '../programs/programs.ts';
import { readVariablesFor } from '../programs/variables.ts';
import type { RunQueue } from '../queue/queue.ts';
import { readHoldUp, type WaitsFor } from './hold-up.ts';
import { firstEventOf, newRun, type RunOrder, refuseToRun } from './new-run.ts';
import { QueueLimit, queueIsFull } from './queue-limit.ts';
import { readForResult, resultOf } from './result.ts';
import { takeFiles } from './take-files.ts';

type Announced = Pick<RunSummary, 'id' | 'source' | 'status' | 'failures'>;

export interface RunsDeps extends Pick<Platform, 'db' | 'database' | 'pubsub' | 'metrics' | 'log'> {
  programs: Programs;
  queue: RunQueue;
}

/** How the rest of the server starts a run, tells it something, and waits for it. */
export class Runs {
  readonly #deps: RunsDeps;
  readonly #queueLimit: QueueLimit;
  readonly #ended: Counter<'source' | 'status'>;
  readonly #completedWithFailures: Counter<'source'>;

  constructor(deps: RunsDeps) {
    this.#deps = deps;
    this.#queueLimit = new QueueLimit(deps.database);
    this.#ended = new Counter({
      name: 'signalbox_runs_ended_total',
      help: 'Runs that ended in this process.',
      labelNames: ['source', 'status'],
      registers: [deps.metrics],
    });
    this.#completedWithFailures = new Counter({
      name: 'signalbox_runs_completed_with_failures_total',
      help: 'Runs that completed in this process although something in them failed.',
      labelNames: ['source'],
      registers: [deps.metrics],
    });
  }

  /** With an idempotency key that the flow has seen, it gives the earlier run and starts nothing. */
  async start(wanted: Omit<RunOrder, 'program' | 'env'> & { pins?: Pin[] }): Promise<RunSummary> {
    const { programs, queue } = this.#deps;
    const earlier = await this.earlier(wanted);
    if (earlier) return earlier;
    const program = await programs.ofRun(wanted).catch(refuseToRun);
    const order = { ...wanted, program, env: await readVariablesFor(this.#deps.db, program.compiled) };
    const { first, fileIds } = await takeFiles(this.#deps.database.pool, order, firstEventOf(order));
    const run = { ...newRun(order, first), fileIds };
    const limit = order.program.compiled.flow.settings?.maxQueuedRuns ?? DEFAULT_SETTINGS.maxQueuedRuns;
    const store = (): Promise<boolean> => queue.admit(run);
    const stored = await (isPreview(order.source) ? store() : this.#queueLimit.admit(order.flowId, limit, store));
    if (stored === true) return run.summary;
    return (await this.earlier(wanted)) ?? (stored === 'full' ? queueIsFull(limit) : notFound('run'));
  }

  async summary(runId: string): Promise<RunSummary> {
    return (await readStanding(this.#deps.database.pool, runId)).run;
  }

  log(runId: string, after = 0): Promise<LogEntry[]> {
    return readLog(this.#deps.database.pool, runId, after);
  }

  async result(runId: string): Promise<RunResult> {
    return this.resultOf(await this.summary(runId));
  }

  async resultOf(run: RunSummary): Promise<RunResult> {
    const entries = await readForResult(this.#deps.database.pool, run.id);
    return entries.length > 0 ? resultOf(run, entries) : notFound('run');
  }

  async command(runId: string, command: Command): Promise<void> {
    if (await this.tell(runId, command)) return;
    await this.summary(runId);
    throw new ApiError(409, 'This run has already ended.', { code: 'run-ended' });
  }

  /** False if the run has ended or is gone. */
  async tell(runId: string, command: Command): Promise<boolean> {
    const posted = isRunId(runId) && (await postCommand(this.#deps.db, runId, command));
    if (posted) await this.deliver(posted, { isUrgent: command.type === 'cancel-requested' });
    return Boolean(posted);
  }

  /** Call it once the command is committed. */
  async deliver(posted: Posted, options?: { isUrgent: boolean }): Promise<void> {
    const { queue, pubsub } = this.#deps;
    if (posted.woke) await queue.give(posted, options);
    // A worker may be computing for a run that is still stored as queued.
    if (!posted.woke || options?.isUrgent) pubsub.publish(runCommanded(posted.id));
  }

  /** The run once it has ended, needs a person or begins a long wait, or as it stands when `until` aborts. */
  async atRest(runId: string, until: AbortSignal): Promise<RunSummary> {
    const { queue, pubsub } = this.#deps;
    // A run that this process has just begun needs no look before its first signal.
    let mayRest = !queue.holdsFirstLeaseOf(runId);
    for await (const _ of pubsub.changes(runRested(runId), until)) {
      const run = mayRest && (await this.summary(runId));
      if (run && !isAtWork(run.status) && !(await this.#movesSoon(run, until))) return run;
      mayRest = true;
    }
    return this.summary(runId);
  }

  /** Nobody is asked anything: it goes on by itself. */
  async waitsOnlyForTime(run: RunSummary): Promise<boolean> {
    return run.status === 'waiting' && (await this.waitsFor(run)) === 'timer';
  }

  /** What a `waiting` run needs, itself or in the runs that it waits for. `timer` stands for any mere delay. */
  async waitsFor(run: Pick<RunSummary, 'id'>): Promise<WaitsFor> {
    const holdUp = await readHoldUp(this.#deps, run.id);
    if (typeof holdUp === 'string') return holdUp;
    for (const other of holdUp) {
      const needs = other.status === 'waiting' ? await this.waitsFor(other) : 'timer';
      if (needs !== 'timer') return needs;
    }
    return 'timer';
  }

  /** It waits with the runs that this one waits for, as the end of one of those wakes it. */
  async #movesSoon(run: RunSummary, until: AbortSignal): Promise<boolean> {
    if (run.status !== 'waiting') return false;
    const holdUp = await readHoldUp(this.#deps, run.id);
    if (typeof holdUp === 'string') return holdUp === 'timer' && isDueSoon(run);
    const others = await Promise.all(holdUp.map(({ id }) => this.atRest(id, until)));
    return others.length === 0 || others.some(({ status }) => hasEnded(status)) || isDueSoon(run);
  }

  /** Call it after each commit to a run's log. */
  announce(run: Announced): void {
    const { pubsub } = this.#deps;
    pubsub.publish(runLogged(run.id));
    if (!isAtWork(run.status)) pubsub.publish(runRested(run.id));
    if (hasEnded(run.status)) this.noteEnd(run);
  }

  noteEnd({ id, source, status, failures }: Announced): void {
    this.#ended.inc({ source, status });
    if (status === 'completed' && failures > 0) this.#completedWithFailures.inc({ source });
    if (!isPreview(source) && wentWrong({ status, failures })) this.#deps.pubsub.publish(RUN_WENT_WRONG);
    this.#deps.log.info({ runId: id, source, status }, 'A run ended');
  }

  /** The run that the flow started for this idempotency key. */
  async earlier({
    flowId,
    idempotencyKey,
  }: Pick<RunOrder, 'flowId' | 'idempotencyKey'>): Promise<RunSummary | undefined> {
    if (idempotencyKey === undefined) return undefined;
    const where = { flowId_idempotencyKey: { flowId, idempotencyKey } };
    const row = await this.#deps.db.run.findUnique({ where, select: SUMMARY });
    return row ? summaryOf(row) : undefined;
  }
}

/** Soon enough for a caller that waits to see the run go on. */
function isDueSoon({ waitingUntil }: RunSummary): boolean {
  return waitingUntil !== null && Date.parse(waitingUntil) - Date.now() < LONGEST_WAIT_SECONDS * 1000;
}
