import type { JsonObject } from '@signalbox/conditions';
import type { AnswerTo, Call, ScriptSlot } from '../calls.ts';
import type { EngineEvent } from '../events.ts';
import { Conversation } from './conversation.ts';
import { Coroutines, type Work } from './coroutines.ts';
import { OpenCalls } from './open-calls.ts';
import { ReviewGate } from './review-gate.ts';

type Without<Each, Key extends PropertyKey> = Each extends unknown ? Omit<Each, Key> : never;
export type CallRequest = Without<Call, 'id' | 'step' | 'execution'>;

/** What a run's steps share, those of the flows that it calls included. */
export class RunState {
  readonly input: JsonObject;
  /** A request run sends to a person whatever it can't decide. */
  readonly failsClosed: boolean;
  readonly coroutines = new Coroutines();
  readonly calls = new OpenCalls();
  readonly reviewGate = new ReviewGate();
  readonly conversation: Conversation;
  /** Flows that have reached an `end` while other branches of theirs go on. */
  readonly endedFrames = new Set<{ prefix: string; close(): void }>();
  executions = 0;
  writes = 0;
  capped = false;
  private readonly turns = new Map<string, number>();
  private readonly reviewTurns = new Map<string, number>();
  private events: EngineEvent[] = [];

  constructor(input: JsonObject, chat: boolean, failsClosed: boolean) {
    this.input = input;
    this.failsClosed = failsClosed;
    this.conversation = new Conversation(chat, (event) => this.emit(event));
  }

  emit(event: EngineEvent): void {
    this.events.push(event);
  }

  takeEvents(): EngineEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** The next unused entry of a script's list. */
  peekSlot(key: string): ScriptSlot {
    return { key, turn: this.turns.get(key) ?? 0 };
  }

  takeSlot(key: string): ScriptSlot {
    const slot = this.peekSlot(key);
    this.turns.set(key, slot.turn + 1);
    return slot;
  }

  /** A script keeps reviews apart from replies. */
  takeReviewSlot(key: string): ScriptSlot {
    const turn = this.reviewTurns.get(key) ?? 0;
    this.reviewTurns.set(key, turn + 1);
    return { key, turn };
  }

  ask<Made extends Call>(call: Made): Work<AnswerTo<Made['kind']>> {
    this.emit({ type: 'call-made', call });
    return this.calls.answerTo(call);
  }
}
