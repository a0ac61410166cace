import { isObject } from '../kinds.ts';
import { textOf } from '../scope.ts';
import type { CheckFunction } from '../syntax/functions.ts';
import { type Answer, type Operand, type Truth, truthOf, UNDECIDED } from './answer.ts';
import { matchesPattern } from './patterns.ts';
import { isPlainDecimal } from './text-order.ts';

type Implementation = (first: Operand, second?: Operand) => Answer;

/** Each of these has a rule of its own for a missing value. */
export const IMPLEMENTATIONS: Record<CheckFunction, Implementation> = {
  exists: (value) => value !== undefined,
  len: lengthOf,
  isEmpty,
  number: numberOf,
  text: (value) => (value === undefined ? undefined : textOf(value)),
  lower: textChange((text) => text.toLowerCase()),
  trim: textChange((text) => text.trim()),
  startsWith: textTest((text, start) => text.startsWith(start)),
  endsWith: textTest((text, end) => text.endsWith(end)),
  matches: textTest(matchesPattern),
};

function lengthOf(value: Operand): Answer {
  if (value === undefined) return 0;
  if (Array.isArray(value)) return value.length;
  if (typeof value !== 'string') return isObject(value) ? Object.keys(value).length : UNDECIDED;
  let characters = 0;
  for (const _ of value) characters++;
  return characters;
}

function isEmpty(value: Operand): Truth {
  if (typeof value === 'number' || typeof value === 'boolean') return UNDECIDED;
  return !truthOf(value);
}

function numberOf(value: Operand): Answer {
  if (value === undefined || typeof value === 'number') return value;
  if (typeof value !== 'string' || !isPlainDecimal(value)) return UNDECIDED;
  return Number.isFinite(Number(value)) ? Number(value) : UNDECIDED;
}

function isTextOrMissing(value: Operand): value is string | undefined {
  return value === undefined || typeof value === 'string';
}

function textChange(change: (text: string) => string): Implementation {
  return (value) => (isTextOrMissing(value) ? value && change(value) : UNDECIDED);
}

function textTest(test: (text: string, other: string) => Truth): Implementation {
  return (text, other) => {
    if (!isTextOrMissing(text) || !isTextOrMissing(other)) return UNDECIDED;
    return text !== undefined && other !== undefined && test(text, other);
  };
}
