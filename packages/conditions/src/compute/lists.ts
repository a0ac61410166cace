import { isObject } from '../kinds.ts';
import { FORMULA_LIMITS } from '../limits.ts';
import { ENTRY_BYTES } from '../size.ts';
import type { ListFunction } from '../syntax/functions.ts';
import type { Json, JsonObject } from '../values.ts';
import { type Outcome, Refusal, truthOf } from './answer.ts';
import { fieldOf } from './operators.ts';
import { millisecondsOf } from './read-time.ts';
import { TOO_LARGE, wrongItem } from './refusals.ts';
import { isPlainDecimal, nativeOrder, orderOf } from './text-order.ts';

export const LIST_FUNCTIONS = {
  any: (list: Json[]) => list.some((item) => truthOf(item)),
  all: (list: Json[]) => list.every((item) => truthOf(item)),
  sort,
  reverse: (list: Json[]) => list.toReversed(),
  unique,
  flatten: (list: Json[]) => list.flat(),
  slice,
  range,
  groupBy,
  keys: (object: JsonObject) => Object.keys(object),
  values: (object: JsonObject) => Object.values(object),
} satisfies Record<ListFunction, (...values: never[]) => Outcome>;

type SortKey = number | string;

/** Items that tie keep their order. */
function sort(list: Json[], field?: string): Outcome {
  const keys = field === undefined ? list : list.map((item) => fieldOf(item, field));
  const type = typeof keys[0] === 'string' ? 'string' : 'number';
  const wrong = keys.findIndex((key) => typeof key !== type);
  if (wrong >= 0) {
    const needed = wrong === 0 ? 'a number or text' : `${type === 'string' ? 'text' : 'a number'} as the first is`;
    return wrongItem(wrong, keys[wrong], needed, field);
  }
  const order = type === 'string' ? orderOfTexts(keys as string[]) : orderBy(keys as number[], nativeOrder);
  return [...list.keys()].sort(order).map((at) => list[at] as Json);
}

type PositionOrder = (a: number, b: number) => number;

function orderBy<Key extends SortKey>(keys: Key[], order: (a: Key, b: Key) => number): PositionOrder {
  return (a, b) => order(keys[a] as Key, keys[b] as Key);
}

/** One order for the whole list, as `<` has none for a mix. */
function orderOfTexts(texts: string[]): PositionOrder {
  if (texts.every(isPlainDecimal)) return refined(texts.map(Number), texts);
  const times = texts.map(millisecondsOf);
  return times.includes(undefined) ? orderBy(texts, nativeOrder) : refined(times as number[], texts);
}

/** By the numbers, which is quick, and where those tie by the digits that a number has no room for. */
function refined(numbers: number[], texts: string[]): PositionOrder {
  const [roughly, exactly] = [orderBy(numbers, nativeOrder), orderBy(texts, (a, b) => (a === b ? 0 : orderOf(a, b)))];
  return (a, b) => roughly(a, b) || exactly(a, b);
}

function unique(list: Json[]): Json[] {
  const firsts = new Map<Json, Json>();
  for (const item of list) {
    const content = typeof item === 'number' ? item : JSON.stringify(item, withSortedKeys);
    if (!firsts.has(content)) firsts.set(content, item);
  }
  return [...firsts.values()];
}

function withSortedKeys(_: string, value: Json): Json {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => nativeOrder(a, b))) : value;
}

function slice(value: Json[] | string, from: number, to?: number): Outcome {
  if (!Number.isInteger(from) || !Number.isInteger(to ?? 0)) return new Refusal('a position must be a whole number');
  const hasPairs = typeof value === 'string' && /[\ud800-\udbff]/.test(value);
  return hasPairs ? [...value].slice(from, to).join('') : value.slice(from, to);
}

function range(count: number): Outcome {
  if (!Number.isInteger(count)) return new Refusal('the count must be a whole number');
  if (count * ENTRY_BYTES > FORMULA_LIMITS.bytes) return TOO_LARGE;
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

function groupBy(list: Json[], field: string): Outcome {
  const groups = new Map<string, Json[]>();
  for (const [at, item] of list.entries()) {
    const key = fieldOf(item, field);
    if (key === undefined || typeof key === 'object') return wrongItem(at, key, 'text, a number, true or false', field);
    if (!groups.get(String(key))?.push(item)) groups.set(String(key), [item]);
  }
  return Object.fromEntries(groups);
}
