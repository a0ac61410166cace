import type { ChoiceCall } from '../calls.ts';
import { delayOf, errorOf, replyAt, undelayed } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

const EXPECTED = "a route's choice: { choice } or { error }";

export const choice = {
  answerKeys: ['choice', 'error'],
  isParked: false,
  answerIfNotLogged: undefined,

  fromScript(call, script, missing) {
    const reply = replyAt(script, call);
    if (reply === undefined) return undelayed(missing(call.key));
    const isChoice = typeof reply === 'object' && 'choice' in reply;
    return {
      answer: isChoice ? { choice: reply.choice } : errorOf(reply, call.key, EXPECTED),
      delayMs: delayOf(reply),
    };
  },

  toScript(call, answer, { replies }) {
    replies.set(call, 'error' in answer ? { error: answer.error } : { choice: answer.choice });
  },

  asksTheSame: comparing(({ model, options, subject }: ChoiceCall) => [model, options, subject]),
  failedQuietly: (_call, answer) => 'error' in answer,
} satisfies CallDefinition<'choice'>;
