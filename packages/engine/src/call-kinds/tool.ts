import type { ScriptedToolUse } from '@signalbox/graph';
import { isSameJson } from '../same-json.ts';
import { delayOf, errorOf, replyAt, scriptedError, toolUsesIn, undelayed } from '../scripts/replies.ts';
import type { CallDefinition } from './definition.ts';

const EXPECTED = "a tool's reply: { result } or { error }";

/** A script keeps the result of an agent's tool use in the reply that asks for it. */
export const tool = {
  answerKeys: ['result', 'error'],
  isParked: false,
  answerIfNotLogged: undefined,

  fromScript(call, script, missing) {
    const reply = replyAt(script, call);
    if (reply === undefined) return undelayed(missing(call.key));
    const own = call.usedBy ? (toolUsesIn(reply)[call.usedBy.position] ?? reply) : reply;
    const isResult = typeof own === 'object' && !('error' in own) && ('result' in own || 'tool' in own);
    return {
      answer: isResult ? { result: own.result ?? null } : errorOf(own, call.key, EXPECTED),
      delayMs: delayOf(own),
    };
  },

  toScript(call, answer, { replies }) {
    const outcome = 'error' in answer ? { error: answer.error } : { result: answer.result };
    const use = call.usedBy && ([replies.get(call)].flat()[call.usedBy.position] as ScriptedToolUse | undefined);
    if (use) Object.assign(use, outcome);
    else replies.set(call, 'error' in answer ? scriptedError(answer) : outcome);
  },

  asksTheSame: (one, other) => one.tool === other.tool && isSameJson(one.args, other.args),
  failedQuietly: ({ usedBy }, answer) => usedBy !== undefined && 'error' in answer,
} satisfies CallDefinition<'tool'>;
