import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, total } from './decimal.ts';

const PLACES = 12;
const UNIT = 10n ** BigInt(PLACES);

/** Decimals of up to 15 digits, as whole numbers of units, on both sides of what counts as short. */
const units = fc
  .tuple(fc.integer({ min: 1, max: 15 }), fc.integer({ min: 0, max: PLACES }))
  .chain(([digits, zeros]) =>
    fc.bigInt(1n - 10n ** BigInt(digits), 10n ** BigInt(digits) - 1n).map((whole) => whole * 10n ** BigInt(zeros)),
  );
const numberOf = (whole, places = PLACES) => Number(`${whole}e-${places}`);

test('each result is the number nearest to the exact one', () => {
  const property = fc.property(units, units, (x, y) => {
    const [a, b] = [numberOf(x), numberOf(y)];
    expect(calculate('+', a, b)).toBe(numberOf(x + y));
    expect(calculate('-', a, b)).toBe(numberOf(x - y));
    expect(calculate('*', a, b)).toBe(numberOf(x * y, 2 * PLACES));
    if (y === 0n) return;
    expect(calculate('/', a, b)).toBe(numberOf((x * UNIT ** 20n) / y, 20 * PLACES));
    expect(calculate('%', a, b)).toBe(numberOf(((x % y) + y) % y));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a total is rounded once', () => {
  const property = fc.property(fc.array(units, { maxLength: 6 }), (list) => {
    expect(total(list.map((each) => numberOf(each)))).toBe(numberOf(list.reduce((sum, each) => sum + each, 0n)));
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});
