import { callDefinition, isParked } from '../call-kinds/registry.ts';
import type { Answer, AnswerTo, Call } from '../calls.ts';
import { until, type Work } from './coroutines.ts';

/** What a review is told when it has become pointless. It is known by its identity. */
export const WITHDRAWN: AnswerTo<'review'> = { decision: 'denied' };

export interface TimedAnswer {
  answer: Answer;
  at?: number;
}

function isAnswerTo(call: Call, answer: Answer): boolean {
  return callDefinition(call.kind).answerKeys.some((key) => key in answer);
}

/** The calls that a run has made and that nobody has answered yet. */
export class OpenCalls {
  private readonly open = new Map<string, { call: Call; resume: (answer: TimedAnswer) => void }>();
  private parked = 0;
  private timers = 0;
  private retries = 0;

  /** Some call is at work, as opposed to parked. */
  get working(): boolean {
    return this.open.size > this.parked;
  }

  get hasParked(): boolean {
    return this.parked > 0;
  }

  /** Some parked call waits for a person, and not for a time. */
  get needsPerson(): boolean {
    return this.parked > this.timers;
  }

  /** Some call that failed is about to be made again. */
  get isRetrying(): boolean {
    return this.retries > 0;
  }

  has(id: string): boolean {
    return this.open.has(id);
  }

  list(): Call[] {
    return [...this.open.values()].map(({ call }) => call);
  }

  answerTo(call: Call): Work<TimedAnswer> {
    this.count(call, 1);
    return until<TimedAnswer>((resume) => this.open.set(call.id, { call, resume }));
  }

  /** Gives false, and changes nothing, for a second answer or one of the wrong kind. */
  answer(id: string, answer: Answer, at?: number): boolean {
    const waiting = this.open.get(id);
    if (!waiting || !isAnswerTo(waiting.call, answer)) return false;
    this.open.delete(id);
    this.count(waiting.call, -1);
    waiting.resume({ answer, at });
    return true;
  }

  private count(call: Call, change: 1 | -1): void {
    if (isParked(call)) this.parked += change;
    if (call.kind !== 'timer') return;
    this.timers += change;
    if (call.before) this.retries += change;
  }
}
