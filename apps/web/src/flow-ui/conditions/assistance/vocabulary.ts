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

/** Those that work a value out. */
export const FORMULA_OPERATORS = new Map([
  ['+', 'Adds two numbers, or joins two texts or two lists. 0.1 + 0.2 is 0.3.'],
  ['-', 'Subtracts.'],
  ['*', 'Multiplies.'],
  ['/', 'Divides. To divide by zero is an error.'],
  ['%', 'The remainder, with the sign of the right side.'],
  ['if', 'a if check else b chooses a value. After a for, it keeps only the items that pass.'],
  ['else', 'The value when the check is false or missing.'],
  ['for', '[l.qty for l in input.lines] makes a list, with a value for each item.'],
]);

export const NOT_HELP = 'The opposite. What is undecided stays undecided.';

export function markerCheck(marker: string, { text }: Readable): string {
  return `${printLiteral(marker)} in ${text}`;
}
