import { FORMULA_LIMITS } from '../limits.ts';
import { showWithKind } from '../show.ts';
import type { Json } from '../values.ts';
import { Refusal } from './answer.ts';

export const TOO_LARGE = new Refusal(`the result would be over the limit of ${FORMULA_LIMITS.bytes / 2 ** 20} MB`);

export function finite(number: number): number | Refusal {
  return Number.isFinite(number) ? number : new Refusal('the result is too large to be a number');
}

/** For the item at a position in a list, which is counted from 0 as in a path. */
export function wrongItem(at: number, value: Json | undefined, needed: string, field?: string): Refusal {
  const subject = field === undefined ? `item [${at}]` : `the field ${field} of item [${at}]`;
  return new Refusal(`${subject} is ${value === undefined ? 'missing' : showWithKind(value)}, not ${needed}`);
}
