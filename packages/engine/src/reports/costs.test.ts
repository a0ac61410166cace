import { expect, test } from 'vitest';
import { costOf, dollars, totalCost } from './costs.ts';

test('a sum is exact, and unknown if a part is', () => {
  expect(totalCost([0.1, 0.2])).toBe(0.3);
  expect(totalCost([0.1, null])).toBeNull();
});

test('tokens that were logged without a cost are not free', () => {
  const usage = { inputTokens: 1, outputTokens: 1 };
  expect([{}, { usage }, { usage, cost: 0 }, { cost: null }].map(costOf)).toEqual([0, null, 0, null]);
});

test.each([
  [0, '$0.00'],
  [0.00000042, '$0.00000042'],
  [0.012345, '$0.0123'],
  [0.5, '$0.50'],
  [0.9999, '$1.00'],
  [1234.567, '$1,234.57'],
])('%d is shown as %s', (amount, text) => expect(dollars(amount)).toBe(text));
