import { isBlank, isObject, kindOf, sameContent } from '../kinds.ts';
import type { Comparison } from '../syntax/tree.ts';
import type { Json } from '../values.ts';
import { type Operand, type Truth, UNDECIDED } from './answer.ts';
import { orderOf } from './text-order.ts';

export const COMPARISONS: Record<Comparison, (a: Operand, b: Operand) => Truth> = {
  '==': equals,
  '<': (a, b) => (canOrder(a, b) ? orderOf(a as number, b as number) < 0 : unordered(a, b)),
  '<=': (a, b) => (canOrder(a, b) ? orderOf(a as number, b as number) <= 0 : unordered(a, b)),
  '>': (a, b) => (canOrder(a, b) ? orderOf(a as number, b as number) > 0 : unordered(a, b)),
  '>=': (a, b) => (canOrder(a, b) ? orderOf(a as number, b as number) >= 0 : unordered(a, b)),
  in: isIn,
};

function equals(a: Operand, b: Operand): Truth {
  if (typeof a === typeof b && typeof a !== 'object') return a === b;
  if (a === undefined || b === undefined) return isBlank(a) && isBlank(b);
  if (a === null || b === null) return a === b;
  return kindOf(a) === kindOf(b) ? sameContent(a, b) : UNDECIDED;
}

function canOrder(a: Operand, b: Operand): boolean {
  return (typeof a === 'number' && typeof b === 'number') || (typeof a === 'string' && typeof b === 'string');
}

function unordered(a: Operand, b: Operand): Truth {
  return a === undefined || b === undefined ? false : UNDECIDED;
}

function isIn(a: Operand, b: Operand): Truth {
  if (a === undefined || b === undefined) return false;
  if (Array.isArray(b)) return isItemOf(a, b);
  if (typeof a !== 'string') return UNDECIDED;
  if (typeof b === 'string') return b.includes(a);
  return isObject(b) ? Object.hasOwn(b, a) : UNDECIDED;
}

export function isContainedIn(a: Operand, b: Operand): Truth {
  return a !== undefined && isObject(b) ? UNDECIDED : isIn(a, b);
}

function isItemOf(value: Json, list: Json[]): Truth {
  if (value === null) return list.includes(null);
  const kind = kindOf(value);
  let hasSameKind = false;
  let hasOtherKind = false;
  for (const item of list) {
    if (item === null) continue;
    if (kindOf(item) !== kind) hasOtherKind = true;
    else if (sameContent(value, item)) return true;
    else hasSameKind = true;
  }
  return hasOtherKind && !hasSameKind ? UNDECIDED : false;
}
