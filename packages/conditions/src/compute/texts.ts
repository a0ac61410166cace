import { parseJson } from '../json.ts';
import { FORMULA_LIMITS } from '../limits.ts';
import { textOf } from '../scope.ts';
import { ENTRY_BYTES } from '../size.ts';
import type { TextFunction } from '../syntax/functions.ts';
import type { Json } from '../values.ts';
import { type Outcome, Refusal } from './answer.ts';
import { extractPattern } from './patterns.ts';
import { TOO_LARGE, wrongItem } from './refusals.ts';

export const TEXT_FUNCTIONS = {
  split,
  join,
  replace,
  upper: (text: string) => text.toUpperCase(),
  extract: extractPattern,
  json,
} satisfies Record<TextFunction, (...values: never[]) => Outcome>;

const MOST_PARTS = FORMULA_LIMITS.bytes / ENTRY_BYTES;

function split(text: string, separator: string): Outcome {
  if (separator === '') return text.length > MOST_PARTS ? TOO_LARGE : [...text];
  const parts = text.split(separator, MOST_PARTS + 1);
  return parts.length > MOST_PARTS ? TOO_LARGE : parts;
}

function join(list: Json[], separator: string): Outcome {
  if (list.includes(null)) return wrongItem(list.indexOf(null), null, 'a value to write');
  const parts = list.map(textOf);
  const length = parts.reduce((sum, part) => sum + part.length, separator.length * (parts.length - 1));
  return length > FORMULA_LIMITS.bytes ? TOO_LARGE : parts.join(separator);
}

function replace(text: string, part: string, other: string): Outcome {
  if (part === '') return new Refusal('the part to replace is empty');
  const parts = split(text, part);
  return Array.isArray(parts) ? join(parts, other) : parts;
}

function json(text: string): Outcome {
  const value = parseJson(text);
  if (value === undefined) return new Refusal('the text is not JSON');
  const { jsonNesting } = FORMULA_LIMITS;
  return isDeeper(value, jsonNesting) ? new Refusal(`it is over the limit of ${jsonNesting} levels of nesting`) : value;
}

function isDeeper(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeper(member, levels - 1));
}
