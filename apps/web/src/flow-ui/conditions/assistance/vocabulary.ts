import { printLiteral } from '@signalbox/conditions';
import type { Readable } from '../values/readables.ts';

/** What can follow a value, with the help shown in the list of operators, in completion and on hover. */
export const INFIX_OPERATORS = new Map([
  ['==', 'Equal by content. Text is case-sensitive. A missing value equals null, empty text and an empty list.'],
  ['!=', 'Not equal.'],
  ['>', 'Over. Two numbers, or two texts; false if one is missing.'],
  ['>=', 'At least. Two numbers, or two texts; false if one is missing.'],
  ['<', 'Under. Two numbers, or two texts; false if one is missing.'],
  ['<=', 'At most. Two numbers, or two texts; false if one is missing.'],
  ['in', 'Is part of a text, an item of a list, or a key of an object.'],
  ['not in', 'Is not part of the text, list or object.'],
  ['and', 'Both are true.'],
  ['or', 'At least one is true.'],
]);

export const NOT_HELP = 'The opposite. What is undecided stays undecided.';

export function markerCheck(marker: string, { text }: Readable): string {
  return `${printLiteral(marker)} in ${text}`;
}
