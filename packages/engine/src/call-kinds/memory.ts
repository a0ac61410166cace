import { isObject } from '@signalbox/conditions';
import { isSameJson } from '../same-json.ts';
import { delayOf, errorOf, replyAt } from '../scripts/replies.ts';
import type { CallDefinition } from './definition.ts';

const EXPECTED = 'what is in memory: { result: { name: value } } or { error }';

/** It needs no reply in a script: with none, a `RunMemory` answers. */
export const memory = {
  answerKeys: ['result', 'error'],
  isParked: false,
  answerIfNotLogged: undefined,

  fromScript(call, script) {
    const reply = replyAt(script, call);
    if (reply === undefined) return undefined;
    const result = typeof reply === 'object' && 'result' in reply && !('error' in reply) ? reply.result : undefined;
    return {
      answer: result !== undefined && isObject(result) ? { result } : errorOf(reply, call.key, EXPECTED),
      delayMs: delayOf(reply),
    };
  },

  toScript(call, answer, { replies }) {
    replies.set(call, 'error' in answer ? { error: answer.error } : { result: answer.result });
  },

  asksTheSame: (one, other) =>
    one.flow === other.flow &&
    one.under === other.under &&
    isSameJson(one.read.toSorted(), other.read.toSorted()) &&
    isSameJson(one.write, other.write),
  failedQuietly: () => false,
} satisfies CallDefinition<'memory'>;
