import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuse } from './fuse.ts';

test('the best of each ranking is among the first five', () => {
  const ranking = fc.shuffledSubarray([...Array(12).keys()], { minLength: 1 });
  fc.assert(
    fc.property(ranking, ranking, (one, other) => {
      expect(fuse([one, other]).slice(0, 5)).toEqual(expect.arrayContaining([one[0], other[0]]));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('what both rank well comes first', () => {
  expect(
    fuse([
      [1, 2],
      [3, 2],
    ]),
  ).toEqual([2, 1, 3]);
});
