import type { Share } from './results.ts';

/** Of a normal distribution, 95% lies within this many standard deviations. */
const Z = 1.959964;

/** Wilson's interval, which holds for few rows and for shares near 0 or 1. Of no rows nothing is known. */
export function shareOf(right: number, rows: number): Share {
  if (rows === 0) return { share: 0, low: 0, high: 1 };
  const middle = (right + Z ** 2 / 2) / (rows + Z ** 2);
  const reach = (Z / (rows + Z ** 2)) * Math.sqrt((right * (rows - right)) / rows + Z ** 2 / 4);
  return { share: right / rows, low: right === 0 ? 0 : middle - reach, high: right === rows ? 1 : middle + reach };
}

/** McNemar's exact test, on both sides. It adds logarithms, as 2 to the -2,000 is too small for a number. */
export function chanceOfSplit(better: number, worse: number): number {
  const changed = better + worse;
  let logTerm = -changed * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(better, worse); count++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((changed - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

export function medianOf(numbers: number[]): number | null {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [below, above] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return below === undefined || above === undefined ? null : (below + above) / 2;
}
