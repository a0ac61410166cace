import type { JsonObject } from '@signalbox/conditions';
import type { Answer, AnswerTo, Call, ScriptSlot } from '../calls.ts';
import { Citations } from '../citations/citations.ts';
import type { EngineEvent, StandIns } from '../events.ts';
import type { LogBudget } from '../limits.ts';
import type { History } from '../resume/history.ts';
import { advanceTo, type Clock } from './clock.ts';
import { Conversation } from './conversation.ts';
import { Coroutines, type Work } from './coroutines.ts';
import { FailedCalls } from './failed-calls.ts';
import { OpenCalls, type TimedAnswer } from './open-calls.ts';
import { ReviewGate } from './review-gate.ts';
import type { Watcher } from './watcher.ts';

type Without<Each, Key extends PropertyKey> = Each extends unknown ? Omit<Each, Key> : never;
export type CallRequest = Without<Call, 'id' | 'step' | 'execution'>;

/** What a run's steps share, those of the flows that it calls included. */
export class RunContext {
  readonly input: JsonObject;
  /** A request run sends to a person whatever it can't decide. */
  readonly failsClosed: boolean;
  readonly coroutines = new Coroutines();
  readonly calls = new OpenCalls();
  readonly reviewGate = new ReviewGate();
  readonly conversation: Conversation;
  readonly citations = new Citations();
  /** Flows that have reached an `end` while other branches of theirs go on. */
  readonly endedFrames = new Set<{ prefix: string; close(): void }>();
  /** Set in a resumed run. */
  readonly history: History | undefined;
  executions: number;
  standIns: StandIns = {};
  env: JsonObject | undefined;
  watcher: Watcher | undefined;
  hasUser = false;
  writes = 0;
  capped = false;
  /** The name of the step that has sent the run's response. */
  respondedAt: string | undefined;
  private readonly failedCalls = new FailedCalls();
  private readonly replyIndexes = new Map<string, number>();
  private readonly reviewIndexes = new Map<string, number>();
  private readonly log: LogBudget;
  private events: EngineEvent[] = [];

  constructor(input: JsonObject, chat: boolean, failsClosed: boolean, log: LogBudget, history?: History) {
    this.log = log;
    this.history = history;
    this.executions = history?.executions ?? 0;
    this.input = input;
    this.failsClosed = failsClosed;
    this.conversation = new Conversation(chat, (event) => this.emit(event));
  }

  emit(event: EngineEvent): void {
    if (this.history?.isRetracing) return;
    if (event.type !== 'run-finished') this.log.spendOn(event);
    this.events.push(event);
  }

  takeEvents(): EngineEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** The next unused entry of a script's list. */
  peekSlot(key: string): ScriptSlot {
    return { key, turn: this.replyIndexes.get(key) ?? 0 };
  }

  takeSlot(key: string): ScriptSlot {
    const slot = this.peekSlot(key);
    this.replyIndexes.set(key, slot.turn + 1);
    return slot;
  }

  /** A script keeps reviews apart from replies. */
  takeReviewSlot(key: string): ScriptSlot {
    const index = this.reviewIndexes.get(key) ?? 0;
    this.reviewIndexes.set(key, index + 1);
    return { key, turn: index };
  }

  ask(call: Call, clock: Clock): Work<Answer> {
    const repeats = call.kind === 'tool' && this.failedCalls.repeatedBy(call);
    const made = repeats ? { ...call, repeats } : call;
    this.emit({ type: 'call-made', call: made });
    return this.answerTo(made, clock);
  }

  /** Waits for the answer to a call that is in the log, unless that is `known`, and sets the clock by it. */
  *answerTo(call: Call, clock: Clock, known?: TimedAnswer): Work<Answer> {
    const { answer, at } = known ?? (yield* this.calls.answerTo(call));
    advanceTo(clock, at);
    if (call.kind === 'tool') this.failedCalls.settle(call, answer as AnswerTo<'tool'>);
    return answer;
  }
}
