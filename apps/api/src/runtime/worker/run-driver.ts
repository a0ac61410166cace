import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { hasEnded, isAtWork, type RunState } from '@signalbox/contracts/runs';
import type { Sliced } from '@signalbox/engine';
import { refusalToRepeat } from '@signalbox/providers/answer';
import { oneSliceOf } from '../../platform/process/in-slices.ts';
import { Wakeup } from '../../platform/process/wakeup.ts';
import { type Command, readCommands } from '../log/commands.ts';
import type { StoredRun } from '../log/load-run.ts';
import { despiteOutage } from '../log/outage.ts';
import { runCommanded } from '../log/topics.ts';
import type { LeaseDeps } from './deps.ts';
import type { Journal } from './journal.ts';
import { type Assignment, planCalls } from './plan.ts';
import { storeEnd } from './store-end.ts';
import { Timers } from './timers.ts';

/** How soon a lease notices a command or a takeover whose signal was lost. */
const CHECK_MS = 5000;

/** Moves one run on until it ends or must wait: take in what has come, store what follows, then make the calls. */
export class RunDriver {
  readonly #deps: LeaseDeps;
  readonly #run: StoredRun;
  readonly #journal: Journal;
  readonly #timers: Timers;
  readonly #wakeup = new Wakeup();
  readonly #over = new AbortController();
  /** Undefined for a call that is left with reviewers, a policy or another flow. */
  readonly #answers: (Command | undefined)[] = [];
  /** Read, and not yet obeyed. */
  readonly #commands: Command[] = [];
  /** Calls whose answers are not yet in the journal. */
  #underWay = 0;
  #commandsRead: number;
  #isCommanded: boolean;
  #failure: { error: unknown } | undefined;

  constructor(deps: LeaseDeps, run: StoredRun, journal: Journal) {
    this.#deps = deps;
    this.#run = run;
    this.#journal = journal;
    const isIdle = (): boolean => this.#underWay === 0 && !journal.calls.isAnyUnplanned;
    this.#timers = new Timers(journal, run.source === 'rehearsal' ? isIdle : undefined);
    this.#commandsRead = run.commandsDone;
    this.#isCommanded = run.commandsSent > run.commandsDone;
    setMaxListeners(0, this.#over.signal);
  }

  async play(): Promise<void> {
    const { abandoned } = this.#deps;
    const stopListening = this.#deps.pubsub.subscribe(runCommanded(this.#run.id), () => {
      this.#isCommanded = true;
      this.#wakeup.wake();
    });
    abandoned.addEventListener('abort', this.#wakeup.wake);
    try {
      await this.#journal.load(this.#run, (work) => this.#compute(work));
      while (!abandoned.aborted && (await this.#advance()))
        await this.#wakeup.wait(Math.min(CHECK_MS, this.#timers.msToNext));
    } finally {
      stopListening();
      abandoned.removeEventListener('abort', this.#wakeup.wake);
      if (this.#underWay > 0) this.#over.abort();
    }
  }

  /** False once the lease is over. */
  async #advance(): Promise<boolean> {
    const journal = this.#journal;
    if (this.#failure) throw this.#failure.error;
    if (this.#isCommanded) await this.#readCommands();
    const answers = this.#answers.splice(0);
    this.#underWay -= answers.length;
    for (const answer of answers) if (answer) await journal.obey(answer);
    await this.#obeyCommands();
    await this.#timers.answerDue();
    const assignments = this.#deps.stopping.aborted ? [] : await this.#plan();
    if (!(await this.#commit(this.#statusWith(assignments)))) return false;
    for (const assignment of assignments) this.#send(assignment);
    return true;
  }

  /** More may be read while the engine works on one. */
  async #obeyCommands(): Promise<void> {
    for (const command of this.#commands) {
      await this.#journal.obey(command);
      this.#run.commandsDone++;
    }
    this.#commands.length = 0;
  }

  /** Lets other work through between slices, and heeds a cancellation. */
  async #compute(work: Sliced<void>): Promise<void> {
    while (!oneSliceOf(work).done) {
      await setImmediate();
      this.#deps.abandoned.throwIfAborted();
      if (this.#isCommanded) await this.#readCommands();
      const cancel = this.#commands.find((command) => command.type === 'cancel-requested');
      if (cancel) return this.#journal.breakOff(cancel);
    }
  }

  #plan(): Promise<Assignment[]> {
    const { abandoned } = this.#deps;
    return planCalls(this.#journal, {
      source: this.#run.source,
      script: this.#run.setup?.script,
      watch: (call) => this.#timers.add(call),
      governed: (call) => despiteOutage(() => this.#deps.governed(call), abandoned),
      refusalToRepeat: (call, wasSent) =>
        despiteOutage(() => refusalToRepeat(call, this.#deps.providers, wasSent), abandoned),
    });
  }

  #statusWith(assignments: Assignment[]): RunState {
    const { tally, calls, needsTester } = this.#journal;
    if (tally.ending) return tally.ending;
    if (this.#underWay > 0 || assignments.length > 0) return 'running';
    // Only a stopping process leaves calls unplanned. Another will take the run from here.
    if (calls.isAnyUnplanned) return 'queued';
    if (this.#timers.isAnyNear && !this.#deps.stopping.aborted) return 'running';
    return needsTester ? 'paused' : 'waiting';
  }

  /** True if the run is still this turn's to move. */
  async #commit(status: RunState): Promise<boolean> {
    const { writer, abandoned } = this.#deps;
    const { id, leaseNumber, commandsDone, source } = this.#run;
    const journal = this.#journal;
    const append = {
      id,
      leaseNumber,
      commandsDone,
      progress: { ...journal.tally.progress(status, journal.guarantees), waitingUntil: this.#timers.next },
      events: journal.takeNew(),
      packer: journal.packer,
    };
    if (append.events.some(({ type }) => type === 'call-withdrawn')) {
      await despiteOutage(() => this.#deps.reviewDesk.withdraw(id), abandoned);
    }
    const appended = await (hasEnded(status)
      ? storeEnd(this.#deps, this.#run, append, journal.excerpt.events)
      : writer.append(append));
    if (!appended) return false;
    // A preview's journal can be ahead of its log, so it is loaded afresh each time.
    if (appended.status === 'waiting' && !this.#run.setup) this.#deps.resting.keep(id, journal);
    this.#deps.runs.announce({ id, source, status: appended.status, failures: append.progress.failures });
    if (appended.commandsSent > commandsDone) {
      this.#isCommanded = true;
      this.#wakeup.wake();
    }
    await this.#deps.tracing.stored(this.#run, append.events, journal.lastSeq);
    if (!isAtWork(appended.status)) await this.#setAlarm(append.progress.waitingUntil);
    return appended.status === 'running';
  }

  async #setAlarm(time: Date | undefined): Promise<void> {
    const { id, waitingUntil: before } = this.#run;
    const { alarms } = this.#deps;
    if (before && before.getTime() !== time?.getTime()) await alarms.clear(id, before);
    if (time) await alarms.set(id, time);
  }

  async #readCommands(): Promise<void> {
    const { abandoned } = this.#deps;
    this.#isCommanded = false;
    const commands = await despiteOutage(
      () => readCommands(this.#deps.db, this.#run.id, this.#commandsRead),
      abandoned,
    );
    this.#commandsRead += commands.length;
    for (const command of commands) this.#commands.push(command);
  }

  #send(assignment: Assignment): void {
    this.#underWay++;
    this.#deps.answerer
      .answer(this.#run, assignment, this.#over.signal)
      .then(
        (command) => this.#answers.push(command),
        (error) => (this.#failure ??= { error }),
      )
      .finally(this.#wakeup.wake);
  }
}
