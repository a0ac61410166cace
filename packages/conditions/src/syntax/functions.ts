import type { Kind } from '../kinds.ts';
import type { FunctionName } from './tree.ts';

interface FunctionDefinition {
  signature: string;
  description: string;
  /** For each argument, the kinds that it may be. */
  takes: (Kind[] | 'any')[];
  gives: Kind;
}

/** `contains` is written as a function, and parsed as a comparison. */
type WrittenName = FunctionName | 'contains';

export const FUNCTIONS: Record<WrittenName, FunctionDefinition> = {
  exists: {
    signature: 'exists(value)',
    description: 'Whether the value is there. Null and empty values are.',
    takes: ['any'],
    gives: 'boolean',
  },
  len: {
    signature: 'len(value)',
    description: 'How many characters, items or keys it has; 0 if it is missing.',
    takes: [['text', 'list', 'object']],
    gives: 'number',
  },
  isEmpty: {
    signature: 'isEmpty(value)',
    description: 'Whether it is missing or null, or has no characters, items or keys.',
    takes: [['text', 'list', 'object', 'null']],
    gives: 'boolean',
  },
  contains: {
    signature: 'contains(value, part)',
    description: 'Whether a text or a list holds the part. Unlike in, it is undecided on an object.',
    takes: [['text', 'list'], 'any'],
    gives: 'boolean',
  },
  number: {
    signature: 'number(value)',
    description: 'Reads text that is a plain decimal, such as " 85 ", as a number.',
    takes: [['number', 'text']],
    gives: 'number',
  },
  text: {
    signature: 'text(value)',
    description: 'Any value as text, as a template writes it.',
    takes: ['any'],
    gives: 'text',
  },
  lower: textChange('lower(text)', 'The text in lower case.'),
  trim: textChange('trim(text)', 'The text without spaces and line breaks at its ends.'),
  startsWith: textTest('startsWith(text, start)', 'Whether the text starts so.'),
  endsWith: textTest('endsWith(text, end)', 'Whether the text ends so.'),
  matches: textTest('matches(text, pattern)', 'Whether an RE2 pattern is found anywhere in the text.'),
};

export function isFunctionName(name: string): name is WrittenName {
  return Object.hasOwn(FUNCTIONS, name);
}

function textChange(signature: string, description: string): FunctionDefinition {
  return { signature, description, takes: [['text']], gives: 'text' };
}

function textTest(signature: string, description: string): FunctionDefinition {
  return { signature, description, takes: [['text'], ['text']], gives: 'boolean' };
}
