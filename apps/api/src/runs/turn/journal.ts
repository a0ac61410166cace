import { isRunEvent, type LoggedEvent, type ServerEvent } from '@signalbox/contracts/run-log';
import { type CompiledFlow, type EngineEvent, type OutsideEvent, Run } from '@signalbox/engine';
import type { PreviewSetup } from '../preview-setup.ts';
import type { Command } from '../store/commands.ts';
import { Breakpoints } from './breakpoints.ts';
import { OpenCalls } from './open-calls.ts';
import { Tally } from './tally.ts';

/**
 * A run in a worker's memory: the engine, and what its log says so far. It does no I/O.
 *
 * The engine can't be stopped between two steps, and needn't be. At a breakpoint its events are kept out of the log,
 * and a call is only made once it is in the log. The engine gives the same events again when the run is next loaded.
 */
export class Journal {
  readonly tally = new Tally();
  readonly calls: OpenCalls;
  /** All of the log, stored or not. */
  readonly events: LoggedEvent[] = [];
  readonly #run: Run;
  readonly #breakpoints: Breakpoints;
  /** A script's messages, or those kept from an earlier run, that are still to be said. */
  readonly #messages: string[];
  #ahead: EngineEvent[] = [];
  #taken: number;

  constructor(compiled: CompiledFlow, stored: LoggedEvent[], setup?: PreviewSetup) {
    this.#run = new Run(compiled);
    this.calls = new OpenCalls(setup?.kept);
    this.#breakpoints = new Breakpoints(setup);
    this.#messages = [...(setup?.script?.messages ?? setup?.kept?.messages ?? [])].map((message) =>
      typeof message === 'string' ? message : message.text,
    );
    this.#catchUp(stored);
    this.#taken = stored.length;
    this.#release();
  }

  get needsTester(): boolean {
    return this.#breakpoints.isPaused || this.calls.isAnyHeld;
  }

  /** What has been added since the last time. */
  takeNew(): LoggedEvent[] {
    const events = this.events.slice(this.#taken);
    this.#taken = this.events.length;
    return events;
  }

  note(event: ServerEvent): void {
    if (!this.tally.ending) this.#record(event);
  }

  /** One that comes too late, such as a second answer to a call, is dropped. */
  obey(command: Command): void {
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
      case 'call-answered':
        if (this.calls.get(command.call)) this.#feed(command);
        break;
      case 'message-sent':
        this.#feed(command);
        break;
      case 'cancel-requested':
        this.#cancel(command);
        break;
    }
    this.#release();
  }

  /** What the engine has worked out past a breakpoint must stay undone. */
  #cancel(request: OutsideEvent): void {
    if (!this.#breakpoints.isPaused) {
      this.#feed(request);
      return;
    }
    this.#ahead = [];
    this.#record(request);
    this.#record({ type: 'run-finished', status: 'cancelled', outcome: null });
  }

  #catchUp(stored: LoggedEvent[]): void {
    for (const event of stored) this.#record(event);
    this.#ahead = this.#run.retrace(stored.filter(isRunEvent), this.#breakpoints.isPaused);
  }

  #feed(event: OutsideEvent): void {
    this.#record(event);
    for (const made of this.#run.feed(event)) this.#ahead.push(made);
  }

  #release(): void {
    let released = 0;
    for (const event of this.#ahead) {
      const step = this.#breakpoints.isPaused ? undefined : this.#breakpoints.stopsAt(event);
      if (step !== undefined) this.#record({ type: 'run-paused', step });
      if (this.#breakpoints.isPaused) break;
      this.#record(event);
      released++;
      const [text] = this.#messages;
      const listens = event.type === 'run-waiting' && event.for === 'message' && released === this.#ahead.length;
      if (listens && text !== undefined) this.#feed({ type: 'message-sent', text });
    }
    this.#ahead = this.#ahead.slice(released);
  }

  #record(event: LoggedEvent): void {
    if (event.type === 'message-sent') this.#messages.shift();
    this.events.push(event);
    this.tally.add(event);
    this.calls.observe(event);
    this.#breakpoints.observe(event);
  }
}
