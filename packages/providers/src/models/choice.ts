import type { AnswerTo, ChoiceCall } from '@signalbox/engine';
import type { Exchange } from './completion.ts';
import { objectIn, objectSchema, structuredPrompt } from './structured.ts';

const INSTRUCTIONS = `Choose the option that is best suited to take on the subject: a step's result, or a conversation. \
Give the reason first, in one short sentence, and then the option's id. If none of them suits, choose null.`;

export function choiceExchange(call: ChoiceCall): Exchange<AnswerTo<'choice'>> {
  return {
    prompt: structuredPrompt({
      name: 'choice',
      instructions: INSTRUCTIONS,
      material: { subject: call.subject, options: call.options },
      schema: objectSchema({
        why: { type: 'string' },
        choice: { anyOf: [{ type: 'string', enum: call.options.map(({ id }) => id) }, { type: 'null' }] },
      }),
    }),
    read(reply) {
      const { choice, why } = objectIn(reply);
      // No connection has an empty id, so this matches no route.
      return { choice: typeof choice === 'string' ? choice : '', ...(typeof why === 'string' && { why }) };
    },
  };
}
