import type { AnswerTo, JudgeCall } from '@signalbox/engine';
import { z } from 'zod';
import type { Exchange } from './completion.ts';
import { objectIn, objectSchema, structuredPrompt } from './structured.ts';

const INSTRUCTIONS = `Answer each yes/no question about the subject: a step's result, or a conversation. \
In a conversation, the user's latest message counts most. Answer each question on its own, and give the reason \
first, in one short sentence. A question with "onlyIfNoneOf" is a fallback: its answer is no if any of those holds.`;

const VERDICT_SCHEMA = objectSchema({ why: { type: 'string' }, yes: { type: 'boolean' } });
const verdictSchema = z.object({ yes: z.boolean(), why: z.string().optional() });

/** All of the questions go in one request. Each has a key, so a skipped one can't shift the others' answers. */
export function judgeExchange(call: JudgeCall): Exchange<AnswerTo<'judge'>> {
  const questions = call.questions.map(({ question, siblings }, index) => ({
    key: `q${index + 1}`,
    question,
    onlyIfNoneOf: siblings,
  }));
  return {
    prompt: structuredPrompt({
      name: 'judge',
      instructions: INSTRUCTIONS,
      material: { subject: call.subject, questions },
      schema: objectSchema(Object.fromEntries(questions.map(({ key }) => [key, VERDICT_SCHEMA]))),
    }),
    read(reply) {
      const verdicts = objectIn(reply);
      const unanswered = { error: 'The model answered this question with neither yes nor no.' };
      return { answers: questions.map(({ key }) => verdictSchema.safeParse(verdicts[key]).data ?? unanswered) };
    },
  };
}
