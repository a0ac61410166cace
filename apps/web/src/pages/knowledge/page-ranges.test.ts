import { expect, test } from 'vitest';
import { pageRanges } from './page-ranges.ts';

test('joins pages that follow each other', () => {
  expect(pageRanges([2, 5, 6, 7, 9, 11, 12])).toBe('2, 5–7, 9, 11–12');
});
