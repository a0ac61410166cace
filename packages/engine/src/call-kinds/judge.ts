import type { AnswerTo, CallError, JudgeCall, Question } from '../calls.ts';
import { delayOf, errorOf, replyAt } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

type Judgement = Exclude<AnswerTo<'judge'>, CallError>['answers'][number];

const EXPECTED = 'the answer to a question: true, false or { error }';

export const judge = {
  answerKeys: ['answers', 'error'],
  isParked: false,
  // A resumed step's decisions come from its log.
  answerIfNotLogged: { answers: [] },

  fromScript({ questions, firstOnly }, script, missing) {
    const answers: Judgement[] = [];
    let delayMs = 0;
    for (const question of questions) {
      const reply = replyAt(script, question) ?? missing(question.key);
      if (reply === undefined) return undefined;
      answers.push(typeof reply === 'boolean' ? { yes: reply } : errorOf(reply, question.key, EXPECTED));
      delayMs = Math.max(delayMs, delayOf(reply));
      if (reply === true && firstOnly) break;
    }
    return { answer: { answers }, delayMs };
  },

  toScript(call, answer, { replies }) {
    for (const { question, own } of judgementsRead(call, answer))
      replies.set(question, 'yes' in own ? own.yes : { error: own.error });
  },

  asksTheSame: comparing(({ model, questions, subject, firstOnly }: JudgeCall) => [
    model,
    questions.map(({ question, siblings }) => [question, siblings]),
    subject,
    firstOnly,
  ]),
  failedQuietly: (call, answer) => [...judgementsRead(call, answer)].some(({ own }) => 'error' in own),
} satisfies CallDefinition<'judge'>;

/** The answer to the question at `place` in its call. */
export function judgementAt(answer: AnswerTo<'judge'>, place: number): Judgement {
  // A log may hold an answer of the wrong kind, which the run passed over.
  return 'error' in answer ? answer : (answer.answers?.[place] ?? { error: 'It gave no answer.' });
}

function* judgementsRead(
  { questions, firstOnly }: JudgeCall,
  answer: AnswerTo<'judge'>,
): Iterable<{ question: Question; own: Judgement }> {
  for (const [place, question] of questions.entries()) {
    const own = judgementAt(answer, place);
    yield { question, own };
    if (firstOnly && 'yes' in own && own.yes) return;
  }
}
