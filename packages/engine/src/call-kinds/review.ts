import type { ReviewCall } from '../calls.ts';
import { entryFor, undelayed } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

export const review = {
  answerKeys: ['decision'],
  isParked: true,
  answerIfNotLogged: undefined,

  fromScript({ key, turn: index }, { reviews = {} }) {
    const scripted = entryFor(reviews, key);
    const decision = Array.isArray(scripted) ? scripted[index] : scripted;
    return undelayed(decision && { decision });
  },

  toScript(call, { decision }, { reviews }) {
    reviews.set(call, decision);
  },

  asksTheSame: comparing(({ reviewers, timeoutMinutes }: ReviewCall) => [reviewers.toSorted(), timeoutMinutes]),
  failedQuietly: () => false,
} satisfies CallDefinition<'review'>;
