import type { ReviewCall } from '../calls.ts';
import { undelayed } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

export const review = {
  answerKeys: ['decision'],
  isParked: true,
  answerIfNotLogged: undefined,

  fromScript({ key, turn: index }, { reviews = {} }) {
    const scripted = Object.hasOwn(reviews, key) ? reviews[key] : undefined;
    const decision = Array.isArray(scripted) ? scripted[index] : scripted;
    return undelayed(decision && { decision });
  },

  toScript(call, { decision }, { reviews }) {
    reviews.set(call, decision);
  },

  asksTheSame: comparing(({ reviewers, timeoutMinutes }: ReviewCall) => [reviewers.toSorted(), timeoutMinutes]),
  failedQuietly: () => false,
} satisfies CallDefinition<'review'>;
