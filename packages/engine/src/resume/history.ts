import type { Json } from '@signalbox/conditions';
import Queue from 'yocto-queue';
import type { EventOf, ItemEnding, RunEvent } from '../events.ts';
import type { Decision } from '../leaving/decide.ts';
import { until, type Work } from '../machine/coroutines.ts';
import type { Frame } from '../machine/frame.ts';
import type { TimedAnswer } from '../machine/open-calls.ts';
import type { WayBack } from '../machine/view.ts';
import { LogMismatchError } from './mismatch.ts';

export type EffectEvent = EventOf<
  'wrote' | 'said' | 'responded' | 'outcome-reached' | 'moved' | 'call-made' | 'step-finished'
>;

/** Something that a step did, once the run had taken up `heard` of the user's messages. */
export interface Effect {
  event: EffectEvent;
  heard: number;
}

/** What a log says of one visit to a step. It is used up as the run retraces it. */
export interface LoggedVisit {
  history: History;
  step: string;
  number: number;
  /** Where in the log it starts. */
  place: number;
  effects: Queue<Effect>;
  /** By `decisionKey`. */
  decisions: Map<string, Decision[]>;
  finished?: EventOf<'step-finished'>;
  /** Of a For each that found its list. Both are by index. */
  items?: { count: number; started: Json[]; endings: ItemEnding[] };
  isEntered: boolean;
}

export function decisionKey(id: string, heard: number): string {
  return `${heard} ${id}`;
}

/** A run's past, sorted by step and visit, so that the run can retrace it whatever the rules are today. */
export class History {
  /** True while the run is behind its log. What it does meanwhile has been done, and is no news. */
  isRetracing = true;
  /** Answers that the log gave before the run had retraced their calls. */
  readonly earlyAnswers = new Map<string, TimedAnswer>();
  /** By step, the ways back that its latest retraced visit had. */
  readonly waysBack = new Map<string, WayBack[]>();
  /** The flows that are open. */
  readonly frames = new Set<Frame>();
  private readonly isCut: boolean;
  private readonly visits = new Map<number, LoggedVisit>();
  private readonly entries = new Map<string, Queue<LoggedVisit | 'capped'>>();
  /** By step, but for sub-tasks, which neither speak nor leave. */
  private readonly latest = new Map<string, LoggedVisit>();
  private readonly leaving = new Map<string, LoggedVisit | undefined>();
  /** In starting order. One that has been entered stays until it comes to the front. */
  private readonly unentered = new Queue<LoggedVisit>();
  private readonly held: (() => void)[] = [];
  private heard = 0;
  private lastStep = '';
  private hasEnded = false;

  /** A log `isCut` if it stops before a step that was about to start. */
  constructor(events: readonly RunEvent[], isCut: boolean) {
    for (const [place, event] of events.entries()) this.file(event, place, events[place - 1]);
    this.isCut = isCut || this.visits.size === 0;
  }

  get executions(): number {
    return this.visits.size;
  }

  /** What became of the next work that came to this step. Nothing, if that is still to be seen. */
  enter(step: string): LoggedVisit | 'capped' | undefined {
    const entry = this.entries.get(step)?.dequeue();
    if (!entry && this.isCut) this.isRetracing = false;
    if (typeof entry === 'object') entry.isEntered = true;
    return entry;
  }

  /** Work that was still waiting at this step when the log ended goes on waiting until then. */
  *admit(step: string): Work<void> {
    if (!this.isRetracing || this.isCut || this.entries.get(step)?.size) return;
    yield* until<void>((resume) => this.held.push(resume));
  }

  /** Starts a step that the log has start before `place`, and that the run would keep waiting. False if there is none. */
  startOverdue(place: number): boolean {
    const visit = this.firstUnentered();
    if (!visit || visit.place >= place) return false;
    return [...this.frames].some((frame) => frame.startNow(visit.step));
  }

  /** Call it when the run has been fed all of the log. */
  close(isOver: boolean): void {
    this.isRetracing = false;
    for (const resume of this.held) resume();
    const missed = this.firstUnentered();
    if (missed) throw new LogMismatchError(missed.step, 'started, and would not have');
    for (const { step, effects } of this.visits.values()) {
      if (effects.size > 0) throw new LogMismatchError(step, 'did more than it would have');
    }
    if (isOver && !this.hasEnded) throw new LogMismatchError(this.lastStep, 'would have ended the run, and did not');
    // The run may stay in memory for long, and has no more use for these.
    for (const used of [this.visits, this.latest, this.leaving, this.waysBack, this.earlyAnswers]) used.clear();
    for (const [step, entries] of this.entries) if (entries.size === 0) this.entries.delete(step);
  }

  private firstUnentered(): LoggedVisit | undefined {
    while (this.unentered.peek()?.isEntered) this.unentered.dequeue();
    return this.unentered.peek();
  }

  private file(event: RunEvent, place: number, before: RunEvent | undefined): void {
    switch (event.type) {
      case 'step-started':
        this.fileStart(event, place);
        break;
      case 'items-found':
      case 'item-started':
      case 'item-finished':
        this.fileItems(event);
        break;
      case 'run-finished':
        this.hasEnded = true;
        break;
      case 'cap-reached':
        this.entriesOf(event.step).enqueue('capped');
        break;
      case 'decided':
        this.fileDecision(event);
        break;
      case 'step-finished': {
        const visit = this.visits.get(event.execution);
        if (visit) visit.finished = event;
        this.fileEffect(visit, event);
        this.leaving.set(event.step, visit === this.latest.get(event.step) ? visit : undefined);
        break;
      }
      case 'wrote':
      case 'responded':
        this.fileEffect(this.visits.get(event.execution), event);
        break;
      case 'call-made':
        this.fileEffect(this.visits.get(event.call.execution), event);
        break;
      case 'said':
        if (event.role === 'user') this.heard++;
        else this.fileEffect(this.latest.get(event.step), event);
        break;
      case 'outcome-reached':
        // The cap reaches its own outcome.
        if (before?.type !== 'cap-reached') this.fileEffect(this.latest.get(event.step), event);
        break;
      case 'moved':
        if (event.by !== 'delegate') this.fileEffect(this.leaving.get(event.from), event);
        break;
    }
  }

  private fileStart({ step, execution, task }: EventOf<'step-started'>, place: number): void {
    const visit: LoggedVisit = {
      history: this,
      step,
      number: execution,
      place,
      effects: new Queue(),
      decisions: new Map(),
      isEntered: false,
    };
    this.visits.set(execution, visit);
    this.unentered.enqueue(visit);
    this.lastStep = step;
    this.entriesOf(step).enqueue(visit);
    if (task === undefined) this.latest.set(step, visit);
  }

  private fileItems(event: EventOf<'items-found' | 'item-started' | 'item-finished'>): void {
    const visit = this.visits.get(event.execution);
    if (visit && event.type === 'items-found') visit.items = { count: event.count, started: [], endings: [] };
    else if (event.type === 'item-started') visit?.items?.started.push(event.item);
    else if (visit?.items && event.type === 'item-finished') visit.items.endings[event.index] = event;
  }

  private fileDecision({ id, execution, verdict, reason }: EventOf<'decided'>): void {
    const decisions = this.visits.get(execution)?.decisions;
    const key = decisionKey(id, this.heard);
    if (!decisions?.get(key)?.push({ verdict, reason })) decisions?.set(key, [{ verdict, reason }]);
  }

  private fileEffect(visit: LoggedVisit | undefined, event: EffectEvent): void {
    visit?.effects.enqueue({ event, heard: this.heard });
  }

  private entriesOf(step: string): Queue<LoggedVisit | 'capped'> {
    const entries = this.entries.get(step) ?? new Queue();
    this.entries.set(step, entries);
    return entries;
  }
}
