import { expect, it } from 'vitest';
import { contains, equals } from './matching.ts';
import type { RowResult, RowVerdict } from './results.ts';
import { chanceOfSplit, shareOf } from './statistics.ts';
import { compare, comparisonInWords, shareInWords, summarise } from './summary.ts';

function results(...verdicts: RowVerdict[]): RowResult[] {
  return verdicts.map((verdict, place) => ({
    verdict,
    answer: null,
    path: [],
    checks: [],
    cost: 0.1,
    judgeCost: 0,
    tokens: 1,
    milliseconds: place,
  }));
}

it.each([
  [8, 10, 0.4902, 0.9433],
  [0, 20, 0, 0.1611],
  [81, 263, 0.2553, 0.3662],
  [5, 5, 0.5655, 1],
])("gives Wilson's interval for %i of %i", (right, rows, low, high) => {
  expect(shareOf(right, rows)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

it.each([
  [0, 0, 1],
  [5, 0, 2 / 32],
  [1, 9, 22 / 1024],
  [3, 3, 1],
  [1000, 1000, 1],
])('gives the chance of %i better and %i worse', (better, worse, p) => {
  expect(chanceOfSplit(better, worse)).toBeCloseTo(p, 10);
});

it('counts a row that was not run or judged against the score, and apart', () => {
  expect(summarise([...results('right', 'wrong', 'not-judged', 'not-run'), undefined], [])).toMatchObject({
    ...{ rows: 4, score: { share: 0.25 }, cost: 0.4, medianMilliseconds: 1, slowestMilliseconds: 2 },
    verdicts: { right: 1, wrong: 1, 'not-run': 1, 'not-judged': 1 },
  });
  expect(shareInWords(shareOf(1999, 2000))).toBe('99.9% (99% to 100%)');
});

it('compares only the rows that both variants have judged', () => {
  const few = compare(results('wrong', 'right', 'not-run', 'right'), results('right', 'wrong', 'right', 'right'));
  expect(few).toMatchObject({ compared: 3, better: [0], worse: [1], verdict: 'unclear' });
  const six = (verdict: RowVerdict): RowResult[] => results(...Array(6).fill(verdict));
  expect(comparisonInWords(compare(six('right'), six('wrong')))).toBe(
    'Of 6 rows judged on both, 0 got better and 6 worse. That is worse by more than chance (p = 0.031).',
  );
});

it.each([
  [' Paris ', 'paris', true],
  ['1.50', 1.5, true],
  ['00123', 123, false],
  ['00123', '123', false],
  ['TRUE', true, true],
  [{ a: 1 }, { a: 1, b: 2 }, true],
  [{ a: null }, { b: 2 }, true],
  [[1], [1, 2], false],
  [0, undefined, false],
  [false, null, false],
])('holds that %j and %j are equal: %s', (expected, actual, same) => {
  expect(equals(expected, actual)).toBe(same);
});

it('finds each expected item in a list, and never a part of one', () => {
  expect([contains(['b', 'a'], ['A', 'B']), contains('a', ['ab']), contains('a', undefined)]).toEqual([
    true,
    false,
    false,
  ]);
});
