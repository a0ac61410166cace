import { isObject } from '../kinds.ts';
import { FORMULA_LIMITS } from '../limits.ts';
import { showWithKind } from '../show.ts';
import { sizeOf } from '../size.ts';
import type { Arithmetic } from '../syntax/tree.ts';
import type { Json } from '../values.ts';
import { type Operand, type Outcome, Refusal } from './answer.ts';
import { calculate } from './decimal.ts';
import { finite, TOO_LARGE } from './refusals.ts';

export function operate(operator: Arithmetic, a: Operand, b: Operand): Outcome {
  if (typeof a === 'number' && typeof b === 'number') {
    const isByZero = b === 0 && (operator === '/' || operator === '%');
    return isByZero ? new Refusal('nothing can be divided by zero') : finite(calculate(operator, a, b));
  }
  if (a === undefined || b === undefined) return undefined;
  if (operator !== '+') return new Refusal(`"${operator}" takes two numbers`);
  if (typeof a === 'string' && typeof b === 'string')
    return a.length + b.length > FORMULA_LIMITS.bytes ? TOO_LARGE : a + b;
  if (Array.isArray(a) && Array.isArray(b))
    return sizeOf(a) + sizeOf(b) > FORMULA_LIMITS.bytes ? TOO_LARGE : a.concat(b);
  return new Refusal('"+" takes two numbers, two texts or two lists');
}

/** Like any path, one that leads nowhere is missing. A negative position counts from the end. */
export function lookUp(holder: Operand, key: Operand): Outcome {
  if (holder === undefined || key === undefined) return undefined;
  if (typeof key === 'string') return fieldOf(holder, key);
  if (!Number.isInteger(key)) return new Refusal(`a key is text or a whole number, not ${showWithKind(key)}`);
  return Array.isArray(holder) ? holder.at(key as number) : undefined;
}

export function fieldOf(holder: Json, name: string): Operand {
  return isObject(holder) && Object.hasOwn(holder, name) ? holder[name] : undefined;
}
