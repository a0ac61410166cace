import type { Kind } from '../kinds.ts';

type Takes = Kind[] | 'any';

export interface FunctionDefinition {
  signature: string;
  description: string;
  /** For each argument, the kinds that it may be. */
  takes: Takes[];
  /** How many of the last arguments may be left out. */
  optional?: number;
  /** The last argument may be given any number of times. */
  repeats?: true;
  /** Absent where it depends on the arguments. */
  gives?: Kind;
  /** It may give a missing value though all its arguments are there. */
  mayBeMissing?: true;
  /** It has no error for any arguments of the right kinds. */
  neverFails?: true;
}

const NUMBER: Takes = ['number'];
const TEXT: Takes = ['text'];
const LIST: Takes = ['list'];

/** These have each their own rule for a missing value. All others but `coalesce` give missing for it. */
const checks = {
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
} satisfies Record<string, FunctionDefinition>;

const numbers = {
  round: {
    signature: 'round(number, places?)',
    description: 'To the nearest whole number, or to so many decimal places. Halves go away from zero.',
    takes: [NUMBER, NUMBER],
    optional: 1,
    gives: 'number',
  },
  floor: {
    signature: 'floor(number)',
    description: 'Down to a whole number.',
    takes: [NUMBER],
    gives: 'number',
    neverFails: true,
  },
  ceil: {
    signature: 'ceil(number)',
    description: 'Up to a whole number.',
    takes: [NUMBER],
    gives: 'number',
    neverFails: true,
  },
  abs: {
    signature: 'abs(number)',
    description: 'Without its sign.',
    takes: [NUMBER],
    gives: 'number',
    neverFails: true,
  },
  min: {
    signature: 'min(numbers, …)',
    description: 'The least of a list of numbers, or of several; missing if there are none.',
    takes: [['number', 'list']],
    repeats: true,
    gives: 'number',
    mayBeMissing: true,
  },
  max: {
    signature: 'max(numbers, …)',
    description: 'The greatest of a list of numbers, or of several; missing if there are none.',
    takes: [['number', 'list']],
    repeats: true,
    gives: 'number',
    mayBeMissing: true,
  },
  sum: {
    signature: 'sum(numbers)',
    description: 'The total of a list of numbers; 0 if there are none.',
    takes: [LIST],
    gives: 'number',
  },
  avg: {
    signature: 'avg(numbers)',
    description: 'The mean of a list of numbers; missing if there are none.',
    takes: [LIST],
    gives: 'number',
    mayBeMissing: true,
  },
  fixed: {
    signature: 'fixed(number, places)',
    description: 'As text, with exactly so many decimal places.',
    takes: [NUMBER, NUMBER],
    gives: 'text',
  },
} satisfies Record<string, FunctionDefinition>;

const lists = {
  any: {
    signature: 'any(list)',
    description: 'Whether some item is true or filled in.',
    takes: [LIST],
    gives: 'boolean',
    neverFails: true,
  },
  all: {
    signature: 'all(list)',
    description: 'Whether every item is true or filled in.',
    takes: [LIST],
    gives: 'boolean',
    neverFails: true,
  },
  sort: {
    signature: 'sort(list, field?)',
    description:
      'Numbers or texts in rising order, or objects by that field. Texts go by value if all are decimals, or all times.',
    takes: [LIST, TEXT],
    optional: 1,
    gives: 'list',
  },
  reverse: {
    signature: 'reverse(list)',
    description: 'The items from last to first.',
    takes: [LIST],
    gives: 'list',
    neverFails: true,
  },
  unique: {
    signature: 'unique(list)',
    description: 'The first of each item, compared by content.',
    takes: [LIST],
    gives: 'list',
  },
  flatten: {
    signature: 'flatten(list)',
    description: 'The items of the lists in a list, one level deep.',
    takes: [LIST],
    gives: 'list',
    neverFails: true,
  },
  slice: {
    signature: 'slice(value, from, to?)',
    description:
      'The items or characters from one position up to, and without, another. 0 is the first, and -1 the last.',
    takes: [['list', 'text'], NUMBER, NUMBER],
    optional: 1,
  },
  range: {
    signature: 'range(count)',
    description: 'The whole numbers from 0 up to, and without, the count.',
    takes: [NUMBER],
    gives: 'list',
  },
  groupBy: {
    signature: 'groupBy(list, field)',
    description: 'An object that has, under each value of the field, the items with that value.',
    takes: [LIST, TEXT],
    gives: 'object',
  },
  keys: {
    signature: 'keys(object)',
    description: 'Its keys, as a list.',
    takes: [['object']],
    gives: 'list',
    neverFails: true,
  },
  values: {
    signature: 'values(object)',
    description: 'Its values, as a list.',
    takes: [['object']],
    gives: 'list',
    neverFails: true,
  },
} satisfies Record<string, FunctionDefinition>;

const texts = {
  split: {
    signature: 'split(text, separator)',
    description: 'The parts between the separators.',
    takes: [TEXT, TEXT],
    gives: 'list',
  },
  join: {
    signature: 'join(list, separator)',
    description: 'The items as one text, with the separator between them.',
    takes: [LIST, TEXT],
    gives: 'text',
  },
  replace: {
    signature: 'replace(text, part, other)',
    description: 'With the other text wherever the part was. The part is no pattern.',
    takes: [TEXT, TEXT, TEXT],
    gives: 'text',
  },
  upper: {
    signature: 'upper(text)',
    description: 'The text in upper case.',
    takes: [TEXT],
    gives: 'text',
  },
  extract: {
    signature: 'extract(text, pattern)',
    description: 'The first group of an RE2 pattern, or its match if it has no group; missing if it is not found.',
    takes: [TEXT, TEXT],
    gives: 'text',
    mayBeMissing: true,
  },
  json: {
    signature: 'json(text)',
    description: 'The value that JSON text stands for.',
    takes: [TEXT],
  },
} satisfies Record<string, FunctionDefinition>;

const times = {
  now: {
    signature: 'now()',
    description: 'The time of the latest answer, message or start upstream.',
    takes: [],
    gives: 'text',
  },
  dateAdd: {
    signature: 'dateAdd(time, count, unit, zone?)',
    description:
      'So many seconds, minutes, hours, days, weeks, months or years later. Days and longer go by the calendar of the zone.',
    takes: [TEXT, NUMBER, TEXT, TEXT],
    optional: 1,
    gives: 'text',
  },
  dateDiff: {
    signature: 'dateDiff(time, earlier, unit)',
    description: 'How many seconds, minutes, hours, days or weeks the first time is after the second, with fractions.',
    takes: [TEXT, TEXT, TEXT],
    gives: 'number',
  },
  formatDate: {
    signature: 'formatDate(time, pattern, zone?)',
    description: 'The time as text, by a pattern such as dd.MM.yyyy HH:mm.',
    takes: [TEXT, TEXT, TEXT],
    optional: 1,
    gives: 'text',
  },
  parseDate: {
    signature: 'parseDate(text, pattern, zone?)',
    description: 'Reads a time by a pattern such as dd/MM/yyyy. It gives a date if the pattern has no time of day.',
    takes: [TEXT, TEXT, TEXT],
    optional: 1,
    gives: 'text',
  },
} satisfies Record<string, FunctionDefinition>;

const fallbacks = {
  coalesce: {
    signature: 'coalesce(value, other, …)',
    description: 'The first value that is neither missing nor null.',
    takes: ['any', 'any'],
    repeats: true,
  },
} satisfies Record<string, FunctionDefinition>;

const functions = { ...checks, ...numbers, ...lists, ...texts, ...times, ...fallbacks };

/** `contains` is written as a function, and parsed as a comparison. */
export type WrittenName = keyof typeof functions;
export type FunctionName = Exclude<WrittenName, 'contains'>;
export type CheckFunction = Exclude<keyof typeof checks, 'contains'>;
export type NumberFunction = keyof typeof numbers;
export type ListFunction = keyof typeof lists;
export type TextFunction = keyof typeof texts;
export type TimeFunction = keyof typeof times;

export const FUNCTIONS: Record<WrittenName, FunctionDefinition> = functions;

/** Under the headings that help and the manual give them. */
export const FUNCTION_GROUPS: Record<string, Record<string, FunctionDefinition>> = {
  'Checks and conversions': { ...checks, ...fallbacks },
  Numbers: numbers,
  'Lists and objects': lists,
  Text: texts,
  Times: times,
};

export function isFunctionName(name: string): name is WrittenName {
  return Object.hasOwn(FUNCTIONS, name);
}

export function isCheckFunction(name: FunctionName): name is CheckFunction {
  return Object.hasOwn(checks, name);
}

/** The kinds that the argument at a position may be, unless it may be any. */
export function kindsTaken(name: FunctionName, at: number): Kind[] | undefined {
  const { takes } = FUNCTIONS[name];
  const kinds = takes[Math.min(at, takes.length - 1)];
  return kinds === 'any' ? undefined : kinds;
}

function textChange(signature: string, description: string): FunctionDefinition {
  return { signature, description, takes: [TEXT], gives: 'text' };
}

function textTest(signature: string, description: string): FunctionDefinition {
  return { signature, description, takes: [TEXT, TEXT], gives: 'boolean' };
}
