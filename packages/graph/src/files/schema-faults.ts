import { counted, type Json, KIND_WORDS, kindOf, showValue } from '@signalbox/conditions';
import type { z } from 'zod';

type Issue<Code extends string = z.core.$ZodIssueCode> = Extract<z.core.$ZodRawIssue, { code: Code }>;

const WANTED: Record<string, string> = {
  string: KIND_WORDS.text,
  number: KIND_WORDS.number,
  int: 'a whole number',
  boolean: KIND_WORDS.boolean,
  array: KIND_WORDS.list,
  tuple: KIND_WORDS.list,
  object: KIND_WORDS.object,
  record: KIND_WORDS.object,
};

const FORMATS: Record<string, string> = {
  email: 'an e-mail address',
  url: 'a URL, such as https://example.com',
  uuid: 'an id, as Signalbox gave it',
  date: 'a date, such as 2030-01-31',
  datetime: 'a time, such as 2030-01-31T09:00:00Z',
};

const UNITS: Record<string, string> = { string: 'character', array: 'item' };
const MOST_NAMED = 5;
const NOT_ALLOWED = 'It is not allowed here';

/** Each of zod's messages, in the words of the manual and with no full stop. A schema's own message comes first. */
export function describeSchemaFault(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return wrongKind([issue.expected], issue.input);
    case 'invalid_value':
      return `${oneOf(issue.values)}, but is ${showValue(issue.input as Json)}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? oneOf(issue.options) : fitsNoForm(issue);
    case 'too_big':
      return outOfBounds(issue.origin, issue.inclusive === false ? 'under' : 'at most', issue.maximum);
    case 'too_small':
      return outOfBounds(issue.origin, issue.inclusive === false ? 'over' : 'at least', issue.minimum);
    case 'invalid_format':
      return FORMATS[issue.format]
        ? `It should be ${FORMATS[issue.format]}`
        : 'It holds characters that are not allowed';
    case 'unrecognized_keys':
      return `There is no field ${issue.keys.slice(0, MOST_NAMED).map(showKey).join(' or ')}`;
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues[0]?.message ?? NOT_ALLOWED;
    default:
      return NOT_ALLOWED;
  }
}

/** The same for a file, where the usual cause of an empty value is worth naming. */
export function describeFileFault(issue: Issue): string {
  const isEmpty = issue.code === 'invalid_type' && issue.input === null;
  return `${describeSchemaFault(issue)}${isEmpty ? '. In YAML, a # outside quotes starts a comment' : ''}`;
}

const showKey = (key: string): string => showValue(key);

function oneOf(options: unknown[]): string {
  return `It should be ${options.length > 1 ? 'one of ' : ''}${options.join(', ')}`;
}

function wrongKind(expected: string[], input: unknown): string {
  const kinds = [...new Set(expected.flatMap((kind) => WANTED[kind] ?? []))];
  if (kinds.length === 0) return input === undefined ? 'This is missing' : NOT_ALLOWED;
  const wanted = `It should be ${kinds.join(' or ')}`;
  if (input === undefined) return `This is missing. ${wanted}`;
  if (input === null) return `This is empty. ${wanted}`;
  // Text in an address that is read as a number arrives here as NaN.
  if (Number.isNaN(input)) return wanted;
  const isNumberToo = typeof input === 'number' && expected.some((kind) => kind === 'int' || kind === 'number');
  return `${wanted}, but is ${isNumberToo ? input : KIND_WORDS[kindOf(input as Json)]}`;
}

/** Speaks of the form that the value came nearest to: the one whose fault lies deepest in it. */
function fitsNoForm({ errors, input }: Issue<'invalid_union'>): string {
  const faults = errors.flatMap(([first]) => first ?? []);
  const [nearest] = faults
    .filter(({ code, path }) => code !== 'invalid_type' || path.length > 0)
    .sort((a, b) => b.path.length - a.path.length);
  if (nearest) return nearest.path.length > 0 ? `${nearest.path.join('.')}: ${nearest.message}` : nearest.message;
  return wrongKind(
    faults.flatMap((fault) => (fault.code === 'invalid_type' ? fault.expected : [])),
    input,
  );
}

function outOfBounds(origin: string, bound: string, limit: number | bigint): string {
  const unit = UNITS[origin];
  if (!unit) return `It should be ${bound} ${limit.toLocaleString('en')}`;
  return bound === 'at least' && limit === 1
    ? 'It must not be empty'
    : `It should hold ${bound} ${counted(Number(limit), unit)}`;
}
