import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileCheck, parseCheck } from '../check.ts';
import { orderOf } from './text-order.ts';

const decided = (expression, a, b) =>
  compileCheck({ expression }).decide({ input: { a, b }, previous: undefined, stm: new Map() });
const holding = (a, b) =>
  ['<', '<=', '==', '>=', '>'].filter((op) => decided(`input.a ${op} input.b`, a, b).verdict === 'true');

test.each([
  ['9', '10'],
  ['9\n', ' 10'],
  ['-2', '-1.5'],
  ['.5', '0.51'],
  ['999999999999999999998', '0999999999999999999999'],
  ['2027-03-01T00:30:00+02:00', '2027-02-28T23:00:00Z'],
  ['2027-03-01 00:30+0200', '2027-02-28t18:00-05'],
  ['2027-03-01T10:00:00Z', '2027-03-01T10:00:00.0000001Z'],
  // By their characters, as one of the two is no decimal, or no time with an offset.
  ['10', '9a'],
  ['1e3', '2'],
  ['2027-02-28T23:00:00Z', '2027-03-01T00:30:00'],
  ['2027-02-30T00:00:00Z', '2027-03-01T00:00:00Z'],
  ['apple', 'pear'],
])('%j comes before %j', (a, b) => {
  expect([holding(a, b), holding(b, a)]).toEqual([
    ['<', '<='],
    ['>=', '>'],
  ]);
});

test.each([
  ['9', '9.0'],
  ['-0', '+0.'],
  ['2027-03-01T12:00:00+02:00', '2027-03-01T10:00:00.000Z'],
])('%j ties with %j, and is not equal to it', (a, b) => {
  expect(holding(a, b)).toEqual(['<=', '>=']);
});

test('decimals are in the order of their numbers', () => {
  const decimals = fc.tuple(fc.integer(), fc.nat(4)).map(([digits, places]) => (digits / 10 ** places).toFixed(places));
  const property = fc.property(decimals, decimals, (a, b) => Math.sign(orderOf(a, b)) === Math.sign(a - b));
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('the reason says how texts were ordered', () => {
  expect(decided("input.a < '10'", '9').reason).toBe('a is "9", which is under "10" as a number');
  expect(decided("input.a < '2027-01-01T00:00Z'", '2027-01-01T00:30+01').reason).toMatch(/ as a time$/);
  expect(decided("input.a < 'b'", 'a').reason).toBe('a is "a", which is under "b"');
});

test.each(['1e400', '-1e400', '9'.repeat(400)])('a literal past the largest number is refused (%#)', (literal) => {
  expect(parseCheck({ expression: `input.a < ${literal}` }).faults[0].message).toBe(
    'This is too large to be a number.',
  );
});
