import { isRunEvent, type LoggedEvent, type ServerEvent } from '@signalbox/contracts/run-log';
import {
  BreachWatch,
  type CompiledFlow,
  type EngineEvent,
  isOutsideEvent,
  messageSent,
  type OutsideEvent,
  Run,
  RunMemory,
  type Sliced,
  sizeOf,
} from '@signalbox/engine';
import type { Command } from '../log/commands.ts';
import type { StoredRun } from '../log/load-run.ts';
import { Packer } from '../log/packing/packer.ts';
import { Tally } from '../log/tally.ts';
import type { PreviewSetup } from '../programs/preview-setup.ts';
import { EarlierAnswers, type Inheritance } from '../retries/earlier-answers.ts';
import { Breakpoints } from './breakpoints.ts';
import { LogExcerpt } from './log-excerpt.ts';
import { PendingCalls } from './pending-calls.ts';

/** Drives the engine's work to its end, unless it first calls `breakOff`. */
type Compute = (work: Sliced<void>) => Promise<void>;

/** The run must be retraced from the start of its log, in a new journal. */
export class StaleJournalError extends Error {}

const notAtWork: Compute = () => Promise.reject(new Error('The journal has no lease'));

/**
 * A run in a worker's memory: the engine, and what its log says so far. It does no I/O.
 *
 * The engine needn't stop at a breakpoint. From there on its events are kept out of the log,
 * and a call is only made once it is in the log. The engine gives the same events again when the run is next loaded.
 */
export class Journal {
  readonly tally = new Tally();
  readonly calls: PendingCalls;
  /** For a retry, what its calls came to before. */
  readonly earlier: EarlierAnswers | undefined;
  readonly packer = new Packer();
  /** Of the log, stored or not. */
  readonly excerpt = new LogExcerpt();
  /** What a rehearsal has remembered. */
  readonly memory = new RunMemory();
  /** Of a real run. A preview may stand on pins, which no guarantee allows for. */
  readonly guarantees: BreachWatch | undefined;
  readonly #run: Run;
  readonly #breakpoints: Breakpoints;
  /** A script's messages, or those kept from an earlier run, that are still to be said. */
  readonly #messages: OutsideEvent[];
  #compute: Compute = notAtWork;
  #ahead: EngineEvent[] = [];
  #new: LoggedEvent[] = [];
  #lastSeq = 0;
  readonly #earlierBytes: number;
  /** In a rehearsal, as in any script, answers and messages take no time. */
  #keepsTime = true;
  #isRehearsal = false;

  constructor(compiled: CompiledFlow, setup: PreviewSetup | undefined, earlier?: Inheritance) {
    this.earlier = earlier?.answers.length ? new EarlierAnswers(earlier) : undefined;
    this.#earlierBytes = earlier && this.earlier ? sizeOf(earlier) : 0;
    this.guarantees = !setup && compiled.flow.guarantees?.length ? new BreachWatch(compiled.flow) : undefined;
    this.#run = new Run(compiled, this.guarantees?.watcher);
    this.calls = new PendingCalls(setup?.kept);
    this.#breakpoints = new Breakpoints(setup);
    this.#messages = [...(setup?.script?.messages ?? setup?.kept?.messages ?? [])].map(messageSent);
  }

  /**
   * Begins a lease, with the stored events past `lastSeq`. Throws a `StaleJournalError` if a journal that has rested
   * would not have given them.
   */
  load(
    { events: stored, parts, source }: Pick<StoredRun, 'events' | 'parts' | 'source'>,
    compute: Compute,
  ): Promise<void> {
    const hasRested = this.#lastSeq > 0;
    this.#compute = compute;
    this.#keepsTime = source !== 'rehearsal';
    this.#isRehearsal = source === 'rehearsal';
    this.excerpt.keepsItems = source === 'request';
    if (parts) this.packer.learn(parts);
    for (const event of stored) this.#record(event);
    this.#new = [];
    if (hasRested) this.calls.planAgain();
    return compute(hasRested ? this.#follow(stored) : this.#catchUp(stored));
  }

  /** Lets go of the lease's driver, and so of all that it loaded. */
  rest(): void {
    this.#compute = notAtWork;
  }

  get lastSeq(): number {
    return this.#lastSeq;
  }

  /** About the memory that it takes. */
  get bytes(): number {
    return this.excerpt.bytes + this.packer.bytes + this.#earlierBytes;
  }

  get needsTester(): boolean {
    return this.#breakpoints.isPaused || this.calls.isAnyHeld;
  }

  /** What has been added since the last time. */
  takeNew(): LoggedEvent[] {
    return this.#new.splice(0);
  }

  note(event: ServerEvent): void {
    if (!this.tally.ending) this.#record(event);
  }

  /** One that comes too late, such as a second answer to a call, is dropped. */
  obey(command: Command): Promise<void> {
    return this.#compute(this.#obey(command));
  }

  /** Cancels the run where its log stands. What the engine has worked out beyond that stays undone. */
  breakOff(request: OutsideEvent): void {
    if (this.tally.ending) return;
    this.#ahead = [];
    this.#record(request);
    this.#record({ type: 'run-finished', status: 'cancelled', outcome: null });
  }

  *#obey(command: Command): Sliced<void> {
    if (this.tally.ending) return;
    switch (command.type) {
      case 'debug':
        if (command.breakpoints) this.note({ type: 'breakpoints-set', breakpoints: command.breakpoints });
        if (command.action) this.note({ type: 'run-resumed', stepping: command.action === 'step' });
        break;
      case 'call-allowed':
        if (this.calls.get(command.call)?.state === 'held') {
          this.note(command);
        }
        break;
      case 'policy-approved':
        if (this.calls.get(command.call)?.state === 'asked') this.note(command);
        break;
      case 'flow-ended':
        this.calls.planOneAgain(command.call);
        break;
      case 'call-answered':
        if (this.calls.get(command.call)) yield* this.#feed(command);
        break;
      case 'handover-act': {
        const { execution, ...act } = command;
        const call = this.calls.madeBy(execution)?.id;
        if (call) yield* this.#feed({ ...act, type: 'call-answered', call });
        break;
      }
      case 'message-sent':
        yield* this.#feed(command);
        break;
      case 'cancel-requested':
        if (this.#breakpoints.isPaused) this.breakOff(command);
        else yield* this.#feed(command);
        break;
    }
    yield* this.#release();
  }

  *#catchUp(stored: LoggedEvent[]): Sliced<void> {
    this.#ahead = yield* this.#run.retrace(stored.filter(isRunEvent), this.#breakpoints.isPaused);
    yield* this.#release();
  }

  /** Does what another worker has done with the run meanwhile. That one may go by other rules, so it is checked. */
  *#follow(stored: LoggedEvent[]): Sliced<void> {
    const logged = stored.filter(isRunEvent);
    const made: EngineEvent[][] = [];
    for (const event of logged) if (isOutsideEvent(event)) made.push(yield* this.#run.feedInSlices(event));
    const own = made.flat();
    const theirs = logged.filter((event) => !isOutsideEvent(event));
    if (own.length !== theirs.length) throw new StaleJournalError();
    for (const [place, event] of own.entries()) {
      if (JSON.stringify(event) !== JSON.stringify(theirs[place])) throw new StaleJournalError();
      yield;
    }
  }

  *#feed(given: OutsideEvent): Sliced<void> {
    const event =
      this.#keepsTime && given.type !== 'cancel-requested' ? { ...given, at: given.at ?? Date.now() } : given;
    this.#record(event);
    for (const made of yield* this.#run.feedInSlices(event)) this.#ahead.push(made);
  }

  *#release(): Sliced<void> {
    let released = 0;
    for (const event of this.#ahead) {
      const step = this.#breakpoints.isPaused ? undefined : this.#breakpoints.stopsAt(event);
      if (step !== undefined) this.#record({ type: 'run-paused', step });
      if (this.#breakpoints.isPaused) break;
      this.#record(event);
      released++;
      const [message] = this.#messages;
      const listens = event.type === 'run-waiting' && event.for === 'message' && released === this.#ahead.length;
      if (listens && message) yield* this.#feed(message);
    }
    this.#ahead = this.#ahead.slice(released);
  }

  #record(event: LoggedEvent): void {
    if (event.type === 'message-sent') this.#messages.shift();
    this.#lastSeq++;
    this.#new.push(event);
    const about = 'call' in event && typeof event.call === 'string' ? this.calls.get(event.call) : undefined;
    this.excerpt.add(event, about?.call);
    this.tally.add(event);
    this.calls.observe(event);
    if (isRunEvent(event)) this.guarantees?.observe(event);
    if (this.#isRehearsal && isRunEvent(event)) this.memory.observe(event);
    this.earlier?.observe(event);
    this.#breakpoints.observe(event);
  }
}
