import type { Arithmetic } from '../syntax/tree.ts';

// A number stands for the decimal that it is written as, and each result is the number nearest to the exact one. Most
// are short, such as prices: they are scaled to whole numbers, on which floating point is exact. The rest use BigInt.

/** `digits` × 10 ^ `exponent`. */
interface Exact {
  digits: bigint;
  exponent: number;
}

const POWERS = Array.from({ length: 17 }, (_, power) => Number(`1e${power}`));
const MOST_PLACES = 8;
/** Two decimals of up to 15 digits are never the same number. */
const SHORT = 1e15;
/** Enough that the digits cut from a quotient can't change which number is nearest. */
const QUOTIENT_DIGITS = 100;

const power = (places: number): number => POWERS[places] as number;
const isSafe = (whole: number): boolean => Math.abs(whole) <= Number.MAX_SAFE_INTEGER;

/** How many decimal places a short number has; Infinity for any other. */
function placesOf(number: number): number {
  for (let places = 0; places <= MOST_PLACES; places++) {
    const whole = Math.round(number * power(places));
    if (Math.abs(whole) >= SHORT) break;
    if (whole / power(places) === number) return places;
  }
  return Infinity;
}

export function isShort(number: number): boolean {
  return placesOf(number) !== Infinity;
}

/** Infinite where it overflows. For `/` and `%`, `b` must not be 0. */
export function calculate(operator: Arithmetic, a: number, b: number): number {
  return (quickly(operator, a, b) ?? nearest(exactly(operator, exactOf(a), exactOf(b)))) || 0;
}

function quickly(operator: Arithmetic, a: number, b: number): number | undefined {
  const places = Math.max(placesOf(a), placesOf(b));
  if (places === Infinity) return undefined;
  const scale = power(places);
  const x = Math.round(a * scale);
  const y = Math.round(b * scale);
  if (Math.abs(x) >= SHORT || Math.abs(y) >= SHORT) return undefined;
  switch (operator) {
    case '+':
      return (x + y) / scale;
    case '-':
      return (x - y) / scale;
    case '*':
      return isSafe(x * y) ? (x * y) / power(2 * places) : undefined;
    case '/':
      return x / y;
    default:
      return (((x % y) + y) % y) / scale;
  }
}

function exactly(operator: Arithmetic, a: Exact, b: Exact): Exact {
  if (operator === '*') return { digits: a.digits * b.digits, exponent: a.exponent + b.exponent };
  if (operator === '/') {
    const exponent = a.exponent - QUOTIENT_DIGITS;
    return { digits: digitsAt(a, exponent) / b.digits, exponent: exponent - b.exponent };
  }
  const exponent = Math.min(a.exponent, b.exponent);
  const [x, y] = [digitsAt(a, exponent), digitsAt(b, exponent)];
  return { digits: operator === '+' ? x + y : operator === '-' ? x - y : ((x % y) + y) % y, exponent };
}

/** Rounded once, at the end, so the order of the numbers doesn't matter. */
export function total(numbers: number[], dividedBy = 1): number {
  const places = numbers.reduce((most, number) => Math.max(most, placesOf(number)), 0);
  const scale = places === Infinity ? Number.NaN : power(places);
  let whole = 0;
  let size = 0;
  for (const number of numbers) {
    const scaled = Math.round(number * scale);
    whole += scaled;
    size += Math.abs(scaled);
  }
  if (size < SHORT && isSafe(scale * dividedBy)) return whole / (scale * dividedBy) || 0;
  const sum = numbers.reduce((sum, number) => exactly('+', sum, exactOf(number)), exactOf(0));
  return nearest(dividedBy === 1 ? sum : exactly('/', sum, exactOf(dividedBy))) || 0;
}

/** Halves go away from zero. */
export function rounded(number: number, places: number): number {
  return nearest(roundedExactly(number, places)) || 0;
}

export function withPlaces(number: number, places: number): string {
  const digits = digitsAt(roundedExactly(number, places), -places);
  const text = String(digits < 0n ? -digits : digits).padStart(places + 1, '0');
  const point = text.length - places;
  return `${digits < 0n ? '-' : ''}${text.slice(0, point)}${places > 0 ? '.' : ''}${text.slice(point)}`;
}

function roundedExactly(number: number, places: number): Exact {
  const exact = exactOf(number);
  if (exact.exponent >= -places) return exact;
  const unit = 10n ** BigInt(-places - exact.exponent);
  return { digits: (exact.digits + (number < 0 ? -unit : unit) / 2n) / unit, exponent: -places };
}

function exactOf(number: number): Exact {
  const [mantissa = '', exponent] = number.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** `exponent` is no greater than the number's own. */
function digitsAt({ digits, exponent: own }: Exact, exponent: number): bigint {
  return digits * 10n ** BigInt(own - exponent);
}

function nearest({ digits, exponent }: Exact): number {
  return Number(`${digits}e${exponent}`);
}
