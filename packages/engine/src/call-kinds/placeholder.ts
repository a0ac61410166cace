import { isSameJson } from '../same-json.ts';
import { delayOf, errorOf, replyAt, scriptedError } from '../scripts/replies.ts';
import type { CallDefinition } from './definition.ts';

const EXPECTED = 'what the step would give: { result } or { error }';

/** It needs no reply in a script: with none, its result is made up. */
export const placeholder = {
  answerKeys: ['result', 'error'],
  isParked: false,
  answerIfNotLogged: undefined,

  fromScript(call, script) {
    const reply = replyAt(script, call) ?? { result: call.example };
    const isResult = typeof reply === 'object' && 'result' in reply && !('error' in reply);
    return {
      answer: isResult ? { result: reply.result ?? null } : errorOf(reply, call.key, EXPECTED),
      delayMs: delayOf(reply),
    };
  },

  toScript(call, answer, { replies }) {
    replies.set(call, 'error' in answer ? scriptedError(answer) : { result: answer.result });
  },

  asksTheSame: (one, other) => isSameJson(one.inputs, other.inputs),
  failedQuietly: () => false,
} satisfies CallDefinition<'placeholder'>;
