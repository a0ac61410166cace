import { isObject } from '../kinds.ts';
import { tokenize } from '../syntax/tokens.ts';
import type { Json } from '../values.ts';
import { placeholdersOf } from './placeholders.ts';

/** The fields of the object that a template makes, if it can make nothing else. It goes by tokens, to load no parser. */
export function fieldsMadeBy(template: Json | undefined): string[] | undefined {
  if (isObject(template)) return Object.keys(template);
  const [first] = typeof template === 'string' ? placeholdersOf(template) : [];
  const tokens = first?.formula && first.source === template ? tokenize(first.formula) : [];
  if (tokens[0]?.source !== '{') return undefined;
  const names: string[] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    if (token.source === '{') depth++;
    else if (token.source === '}' && --depth === 0) return at === tokens.length - 1 ? names : undefined;
    else if (depth === 1 && token.kind === 'text' && tokens[at + 1]?.source === ':') names.push(String(token.value));
  }
  return undefined;
}
