import type { ExtractCall } from '../calls.ts';
import { undelayed } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

/** A script keeps what was extracted with the user's message. */
export const extract = {
  answerKeys: ['values', 'error'],
  isParked: false,
  // A resumed step's writes come from its log.
  answerIfNotLogged: { values: {} },

  fromScript(call, { messages }) {
    const message = messages?.[call.message];
    if (message === undefined) return undefined;
    if (typeof message !== 'object') return undelayed({ values: {} });
    const { extract: values = {}, error } =
      (message.at && Object.hasOwn(message.at, call.step) && message.at[call.step]) || message;
    return undelayed(error === undefined ? { values } : { error });
  },

  toScript(call, answer, { messages }) {
    messages[call.message]?.extractions.push({ call, answer });
  },

  asksTheSame: comparing(({ model, fields, transcript }: ExtractCall) => [model, fields, transcript]),
  failedQuietly: (_call, answer) => 'error' in answer,
} satisfies CallDefinition<'extract'>;
