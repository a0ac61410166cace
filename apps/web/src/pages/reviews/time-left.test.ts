import { expect, test } from 'vitest';
import { timeLeft } from './time-left.ts';

test.each([
  [-5000, 'Time is up'],
  [999, 'Time is up'],
  [119_999, '119 s left'],
  [120_000, '2 min left'],
  [90 * 60_000, '90 min left'],
  [47.9 * 3_600_000, '47 h left'],
  [3 * 86_400_000, '3 d left'],
])('%d ms is "%s"', (milliseconds, words) => {
  expect(timeLeft(milliseconds)).toBe(words);
});
