import { expect, test } from 'vitest';
import { BLANK_RULE, withField, withOperator } from './rule-edits.ts';

test.each([
  ['USD', 'in', ['USD']],
  [['USD', 'EUR'], 'equals', 'USD'],
  ['500', 'greater_than', 500],
  [500, 'starts_with', '500'],
  [500, 'exists', undefined],
])('the value %j, under %s, becomes %j', (value, op, kept) => {
  const rule = withOperator({ field: 'input.a', op: 'equals', value, note: 'mine' }, op);
  expect(rule).toStrictEqual({ field: 'input.a', op, note: 'mine', ...(kept !== undefined && { value: kept }) });
});

test('a new field keeps the operator only if it fits', () => {
  const over = { field: 'input.a', op: 'greater_than', value: 5 };
  expect(withField(over, 'input.b', 'number').op).toBe('greater_than');
  expect(withField(over, 'input.b', undefined).op).toBe('greater_than');
  expect(withField(over, 'input.b', 'text').op).toBe('equals');
  expect(withField(BLANK_RULE, 'input.b', 'boolean')).toEqual({ field: 'input.b', op: 'is_true' });
});
