import type { Answer, AnswerTo, Call, CallKind } from '../calls.ts';
import { until, type Work } from './coroutines.ts';

/** An answer has one of these keys, or it was meant for another kind of call. */
const ANSWER_KEYS: Record<CallKind, string[]> = {
  agent: ['text', 'toolUses', 'transfer', 'delegations', 'error'],
  tool: ['result', 'error'],
  judge: ['answers', 'error'],
  choice: ['choice', 'error'],
  extract: ['values', 'error'],
  review: ['decision'],
};

/** What a review is told when it has become pointless. It is known by its identity. */
export const WITHDRAWN: AnswerTo<'review'> = { decision: 'denied' };

function isAnswerTo(call: Call, answer: Answer): boolean {
  return ANSWER_KEYS[call.kind].some((key) => key in answer);
}

/** The calls that a run has made and that nobody has answered yet. */
export class OpenCalls {
  private readonly open = new Map<string, { call: Call; resume: (answer: Answer) => void }>();
  private reviews = 0;

  /** Some model or tool is at work, as opposed to a person. */
  get working(): boolean {
    return this.open.size > this.reviews;
  }

  get reviewing(): boolean {
    return this.reviews > 0;
  }

  has(id: string): boolean {
    return this.open.has(id);
  }

  list(): Call[] {
    return [...this.open.values()].map(({ call }) => call);
  }

  *answerTo<Made extends Call>(call: Made): Work<AnswerTo<Made['kind']>> {
    if (call.kind === 'review') this.reviews++;
    const answer = yield* until<Answer>((resume) => this.open.set(call.id, { call, resume }));
    return answer as AnswerTo<Made['kind']>;
  }

  /** Gives false, and changes nothing, for a second answer or one of the wrong kind. */
  answer(id: string, answer: Answer): boolean {
    const waiting = this.open.get(id);
    if (!waiting || !isAnswerTo(waiting.call, answer)) return false;
    this.open.delete(id);
    if (waiting.call.kind === 'review') this.reviews--;
    waiting.resume(answer);
    return true;
  }
}
