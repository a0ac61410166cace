import type { AnswerTo, ReviewCall } from '../calls.ts';
import { entryFor, undelayed } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

export const review = {
  answerKeys: ['decision'],
  isParked: true,
  answerIfNotLogged: undefined,

  fromScript({ key, turn: index }, { reviews = {} }) {
    const scripted = entryFor(reviews, key);
    const answer = Array.isArray(scripted) ? scripted[index] : scripted;
    return undelayed(typeof answer === 'string' ? { decision: answer } : answer && givenPartsOf(answer));
  },

  toScript(call, answer, { reviews }) {
    const given = givenPartsOf(answer);
    reviews.set(call, Object.keys(given).length > 1 ? given : given.decision);
  },

  // An approval is of the values that were offered. The words round them may change.
  asksTheSame: comparing(({ reviewers, timeoutMinutes, fields = {}, defaults = {} }: ReviewCall) => [
    reviewers.toSorted(),
    timeoutMinutes,
    Object.entries(fields).map(([name, { type, required = false }]) => [name, type, required]),
    defaults,
  ]),
  failedQuietly: () => false,
} satisfies CallDefinition<'review'>;

function givenPartsOf({ decision, values, comment, by }: AnswerTo<'review'>): AnswerTo<'review'> {
  return { decision, ...(values && { values }), ...(comment && { comment }), ...(by !== undefined && { by }) };
}
