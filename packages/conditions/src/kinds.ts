import type { Json, JsonObject } from './values.ts';

export type Kind = 'null' | 'boolean' | 'number' | 'text' | 'list' | 'object';

export const KIND_WORDS: Record<Kind, string> = {
  null: 'null',
  boolean: 'true or false',
  number: 'a number',
  text: 'text',
  list: 'a list',
  object: 'an object',
};

export function kindOf(value: Json): Kind {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'boolean';
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : 'object';
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What a missing value equals. */
export function isBlank(value: Json | undefined): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

/** Equal by content, whatever the order of an object's keys. It keeps its own stack, as a tool's result may be deep. */
export function sameContent(first: Json | undefined, second: Json | undefined): boolean {
  if (typeof first !== 'object' || typeof second !== 'object') return first === second;
  const pairs: [Json | undefined, Json | undefined][] = [[first, second]];
  for (let pair = pairs.pop(); pair; pair = pairs.pop()) {
    const [a, b] = pair;
    if (a === b) continue;
    if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
      for (const [index, item] of a.entries()) pairs.push([item, b[index]]);
    } else if (isObject(a) && isObject(b) && Object.keys(a).length === Object.keys(b).length) {
      for (const [key, item] of Object.entries(a)) pairs.push([item, Object.hasOwn(b, key) ? b[key] : undefined]);
    } else return false;
  }
  return true;
}
