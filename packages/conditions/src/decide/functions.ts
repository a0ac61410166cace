import { isObject, type Kind } from '../kinds.ts';
import { textOf } from '../scope.ts';
import type { FunctionName } from '../syntax/tree.ts';
import { type Answer, type Operand, type Truth, UNDECIDED } from './answer.ts';
import { matchesPattern } from './patterns.ts';

export interface FunctionDefinition {
  signature: string;
  description: string;
  /** For each argument, the kinds that it may be. */
  takes: (Kind[] | 'any')[];
  gives: Kind;
  apply(first: Operand, second: Operand): Answer;
}

export const FUNCTIONS: Record<FunctionName, FunctionDefinition> = {
  exists: {
    signature: 'exists(value)',
    description: 'Whether the value is there. Null and empty values are.',
    takes: ['any'],
    gives: 'boolean',
    apply: (value) => value !== undefined,
  },
  len: {
    signature: 'len(value)',
    description: 'How many characters, items or keys it has; 0 if it is missing.',
    takes: [['text', 'list', 'object']],
    gives: 'number',
    apply: lengthOf,
  },
  number: {
    signature: 'number(value)',
    description: 'Reads text that is a plain decimal, such as " 85 ", as a number.',
    takes: [['number', 'text']],
    gives: 'number',
    apply: numberOf,
  },
  text: {
    signature: 'text(value)',
    description: 'Any value as text, as a template writes it.',
    takes: ['any'],
    gives: 'text',
    apply: (value) => (value === undefined ? undefined : textOf(value)),
  },
  lower: textChange('lower(text)', 'The text in lower case.', (text) => text.toLowerCase()),
  trim: textChange('trim(text)', 'The text without spaces and line breaks at its ends.', (text) => text.trim()),
  startsWith: textTest('startsWith(text, start)', 'Whether the text starts so.', (text, start) =>
    text.startsWith(start),
  ),
  endsWith: textTest('endsWith(text, end)', 'Whether the text ends so.', (text, end) => text.endsWith(end)),
  matches: textTest('matches(text, pattern)', 'Whether an RE2 pattern is found anywhere in the text.', matchesPattern),
};

export function isFunctionName(name: string): name is FunctionName {
  return Object.hasOwn(FUNCTIONS, name);
}

function lengthOf(value: Operand): Answer {
  if (value === undefined) return 0;
  if (Array.isArray(value)) return value.length;
  if (typeof value !== 'string') return isObject(value) ? Object.keys(value).length : UNDECIDED;
  let characters = 0;
  for (const _ of value) characters++;
  return characters;
}

function numberOf(value: Operand): Answer {
  if (value === undefined || typeof value === 'number') return value;
  if (typeof value !== 'string' || !/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/.test(value.trim())) return UNDECIDED;
  return Number.isFinite(Number(value)) ? Number(value) : UNDECIDED;
}

function isTextOrMissing(value: Operand): value is string | undefined {
  return value === undefined || typeof value === 'string';
}

function textChange(signature: string, description: string, change: (text: string) => string): FunctionDefinition {
  const apply = (value: Operand): Answer => (isTextOrMissing(value) ? value && change(value) : UNDECIDED);
  return { signature, description, takes: [['text']], gives: 'text', apply };
}

function textTest(
  signature: string,
  description: string,
  test: (text: string, other: string) => Truth,
): FunctionDefinition {
  const apply = (text: Operand, other: Operand): Answer => {
    if (!isTextOrMissing(text) || !isTextOrMissing(other)) return UNDECIDED;
    return text !== undefined && other !== undefined && test(text, other);
  };
  return { signature, description, takes: [['text'], ['text']], gives: 'boolean', apply };
}
