import { asksModel, asksTheSame } from '../call-kinds/registry.ts';
import type { Answer, Call, CallOf } from '../calls.ts';
import type { ScriptedAnswer } from '../scripts/replies.ts';

export type CallToModel = CallOf<'agent' | 'judge' | 'choice' | 'extract'>;

/** Nothing where the model gave no answer, which leaves the run unknown. */
export type AskAgain = (call: CallToModel) => Promise<Answer | undefined>;

/** What models say now, where a recording has no reply. Two versions that ask the same get one answer. */
export class FreshAnswers {
  private readonly ask: AskAgain;
  private readonly asked = new Map<string, { call: Call; answer: Promise<Answer | undefined> }>();

  constructor(ask: AskAgain) {
    this.ask = ask;
  }

  /** Nothing for a call that is not to a model. */
  answer(call: Call): Promise<ScriptedAnswer | undefined> | undefined {
    if (!asksModel(call)) return undefined;
    const earlier = this.asked.get(call.id);
    const answer = earlier && asksTheSame(earlier.call, call) ? earlier.answer : this.ask(call as CallToModel);
    this.asked.set(call.id, { call, answer });
    return answer.then((given) => given && { answer: given, delayMs: 0 });
  }
}
