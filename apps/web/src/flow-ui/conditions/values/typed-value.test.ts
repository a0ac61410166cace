import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTyped, showTyped } from './typed-value.ts';

test('600 is a number unless text is expected or it is in quotes', () => {
  expect([readTyped('600'), readTyped('"600"'), readTyped('600', 'text')]).toEqual([600, '600', '600']);
});

test('what is shown for a value reads back as that value', () => {
  const values = fc.oneof(
    fc.string(),
    fc.integer().map(String),
    fc.integer(),
    fc.constantFrom(true, null, 'true', '', ['a']),
  );
  const property = fc.property(values, (value) => {
    expect(readTyped(showTyped(value))).toEqual(value);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
