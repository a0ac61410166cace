import type { NumberFunction } from '../syntax/functions.ts';
import type { Json } from '../values.ts';
import { type Outcome, Refusal } from './answer.ts';
import { rounded, total, withPlaces } from './decimal.ts';
import { finite, wrongItem } from './refusals.ts';

const MOST_PLACES = 100;

export const NUMBER_FUNCTIONS = {
  round: (number: number, places = 0) => wrongPlaces(places, -MOST_PLACES) ?? finite(rounded(number, places)),
  floor: (number: number) => Math.floor(number) || 0,
  ceil: (number: number) => Math.ceil(number) || 0,
  abs: (number: number) => Math.abs(number),
  min: (...values: Json[]) => extreme(values, Math.min),
  max: (...values: Json[]) => extreme(values, Math.max),
  sum: (list: Json[]) => ofNumbers(list, (numbers) => finite(total(numbers))),
  avg: (list: Json[]) =>
    ofNumbers(list, (numbers) => (numbers.length > 0 ? total(numbers, numbers.length) : undefined)),
  fixed: (number: number, places: number) => wrongPlaces(places, 0) ?? withPlaces(number, places),
} satisfies Record<NumberFunction, (...values: never[]) => Outcome>;

function wrongPlaces(places: number, least: number): Refusal | undefined {
  const isRight = Number.isInteger(places) && places >= least && places <= MOST_PLACES;
  return isRight ? undefined : new Refusal(`the places must be a whole number from ${least} to ${MOST_PLACES}`);
}

function extreme(values: Json[], pick: (a: number, b: number) => number): Outcome {
  const [first] = values;
  return ofNumbers(values.length === 1 && Array.isArray(first) ? first : values, (numbers) =>
    numbers.length > 0 ? numbers.reduce((a, b) => pick(a, b)) : undefined,
  );
}

function ofNumbers(list: Json[], work: (numbers: number[]) => Outcome): Outcome {
  const at = list.findIndex((item) => typeof item !== 'number');
  return at < 0 ? work(list as number[]) : wrongItem(at, list[at], 'a number');
}
