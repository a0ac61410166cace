import { type Piece, templateOf } from '../texts.ts';
import { slot, type Value } from '../values.ts';

/** An opening statement, or the prompt of an app with no graph, in which `{{name}}` is an input. */
export function formTemplate(text: string, inputs: Record<string, Value>): string {
  const pieces = text.split(/(\{\{[a-zA-Z_]\w{0,29}\}\})/).map((part, at): Piece => {
    const name = part.slice(2, -2);
    return (at % 2 === 1 && Object.hasOwn(inputs, name) && inputs[name]) || part;
  });
  return templateOf(pieces, ({ formula, none }) => (none ? slot(formula).replace(/\}\}$/, '?}}') : slot(formula)));
}

/** A Prompt with no greeting would have its agent speak first. This one says nothing, and waits. */
export const NO_GREETING = "{{= '' }}";
