import type { HandoverCall } from '../calls.ts';
import { delayOf, entryFor } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

export const handover = {
  answerKeys: ['act'],
  isParked: true,
  answerIfNotLogged: undefined,

  /** The last reply is not repeated, as a person would then say it for ever. Past it, the run waits. */
  fromScript({ key, turn }, { replies = {} }) {
    const reply = entryFor(replies, key)?.[turn];
    if (typeof reply === 'string') return { answer: { act: 'say', text: reply }, delayMs: 0 };
    if (typeof reply !== 'object' || !('act' in reply)) return undefined;
    const { act, text, by, hears } = reply;
    return { answer: { act, text, by, hears }, delayMs: delayOf(reply) };
  },

  toScript(call, { act, text, by, hears }, { replies }) {
    replies.set(call, { act, ...(text && { text }), ...(by && { by }), ...(hears && { hears }) });
  },

  asksTheSame: comparing(({ people, timeoutMinutes }: HandoverCall) => [people.toSorted(), timeoutMinutes]),
  failedQuietly: () => false,
} satisfies CallDefinition<'handover'>;
