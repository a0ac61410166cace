import type { CodeDraft, DraftCode } from '@signalbox/contracts/code-drafts';
import type { Exchange } from '@signalbox/providers/models/completion';
import { objectIn, objectSchema, structuredPrompt } from '@signalbox/providers/models/structured';
import { CallProblem } from '@signalbox/providers/problem';

const INSTRUCTIONS = `Rewrite the source as JavaScript that behaves the same, for empty and missing values too. \
It is Python, a Jinja template, or the settings of a tool or a node in a workflow.

Define "function main(inputs)", where "inputs" has the given TypeScript type and lacks any member that has no value. \
Return JSON. If "fields" are given, return an \
object that fits them. Write plain JavaScript, with no types, exports or Markdown fences. It runs in QuickJS, which has the \
language's built-in objects and nothing else: no network, files, timers, import, require, Intl, URL, atob or TextEncoder.

Where the source needs something that isn't there, throw an Error that says so. Never make up a result. In "caveats", say \
each way in which your code differs from the source, in one short sentence. Leave it empty if there is none.`;

export function codeDraftExchange(material: DraftCode): Exchange<CodeDraft> {
  return {
    prompt: structuredPrompt({
      name: 'code',
      instructions: INSTRUCTIONS,
      material,
      schema: objectSchema({ code: { type: 'string' }, caveats: { type: 'array', items: { type: 'string' } } }),
    }),
    read(reply) {
      const { code, caveats } = objectIn(reply);
      if (typeof code !== 'string' || code.trim() === '') throw new CallProblem('The model wrote no code. Try again.');
      return {
        code,
        caveats: [caveats].flat().filter((each): each is string => typeof each === 'string' && each !== ''),
      };
    },
  };
}
