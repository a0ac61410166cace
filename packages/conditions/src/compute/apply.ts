import { KIND_WORDS, kindOf } from '../kinds.ts';
import { FORMULA_LIMITS } from '../limits.ts';
import { showWithKind } from '../show.ts';
import { sizeOf } from '../size.ts';
import { type CheckFunction, type FunctionName, kindsTaken } from '../syntax/functions.ts';
import type { Json } from '../values.ts';
import { type Operand, type Outcome, Refusal } from './answer.ts';
import { LIST_FUNCTIONS } from './lists.ts';
import { NUMBER_FUNCTIONS } from './numbers.ts';
import { TOO_LARGE } from './refusals.ts';
import { TEXT_FUNCTIONS } from './texts.ts';
import { TIME_FUNCTIONS } from './times.ts';

/** A function of its arguments' values alone, which needs them all. */
export type PlainFunction = Exclude<FunctionName, CheckFunction | 'coalesce' | 'now'>;

const PLAIN = { ...NUMBER_FUNCTIONS, ...LIST_FUNCTIONS, ...TEXT_FUNCTIONS, ...TIME_FUNCTIONS };

/** Missing in, missing out. Each implementation is given only the kinds that its declaration takes. */
export function applyFunction(name: PlainFunction, values: Operand[]): Outcome {
  if (values.includes(undefined)) return undefined;
  for (const [at, value] of (values as Json[]).entries()) {
    const kinds = kindsTaken(name, at);
    if (!kinds || kinds.includes(kindOf(value))) continue;
    return new Refusal(`${showWithKind(value)} is not ${kinds.map((kind) => KIND_WORDS[kind]).join(' or ')}`);
  }
  const outcome = (PLAIN[name] as (...values: Operand[]) => Outcome)(...values);
  return name in TEXT_FUNCTIONS && sizeOf(outcome) > FORMULA_LIMITS.bytes ? TOO_LARGE : outcome;
}
