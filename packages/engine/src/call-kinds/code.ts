import { isSameJson } from '../same-json.ts';
import { delayOf, errorOf, replyAt } from '../scripts/replies.ts';
import type { CallDefinition } from './definition.ts';

const EXPECTED = 'what the code gives: { result } or { error }';

/** Code needs no reply in a script: with none, it is run. */
export const code = {
  answerKeys: ['result', 'error'],
  isParked: false,
  answerIfNotLogged: undefined,

  fromScript(call, script) {
    const reply = replyAt(script, call);
    if (reply === undefined) return undefined;
    const isResult = typeof reply === 'object' && 'result' in reply && !('error' in reply);
    return {
      answer: isResult ? { result: reply.result ?? null } : errorOf(reply, call.key, EXPECTED),
      delayMs: delayOf(reply),
    };
  },

  toScript(call, answer, { replies }) {
    replies.set(call, 'error' in answer ? { error: answer.error } : { result: answer.result });
  },

  asksTheSame: (one, other) =>
    one.code === other.code &&
    one.now === other.now &&
    one.timeoutSeconds === other.timeoutSeconds &&
    isSameJson(one.inputs, other.inputs),
  failedQuietly: () => false,
} satisfies CallDefinition<'code'>;
