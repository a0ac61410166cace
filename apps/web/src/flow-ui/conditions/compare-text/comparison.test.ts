import { compileCheck } from '@signalbox/conditions';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparisonIn, printComparison, TEST_NAMES } from './comparison.ts';

const path = { root: 'previous', keys: [] };

test('whatever is typed in the form is found again in the expression that it stores', () => {
  const comparisons = fc.record({
    path: fc.constant(path),
    test: fc.constantFrom(...TEST_NAMES),
    text: fc.string({ unit: 'binary' }),
    anyCase: fc.boolean(),
  });
  const property = fc.property(comparisons, (comparison) => {
    expect(comparisonIn(printComparison(comparison))).toEqual({
      ...comparison,
      ...(comparison.test === 'isEmpty' && { text: '', anyCase: false }),
    });
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test.each([
  [{ test: 'contains', text: 'success' }, { status: 'success' }, 'true'],
  [{ test: 'contains', text: 'success' }, 'SUCCESS', 'false'],
  [{ test: 'contains', text: 'Success', anyCase: true }, 'SUCCESS', 'true'],
  [{ test: 'equals', text: '200' }, 200, 'true'],
  [{ test: 'startsWith', text: '[1' }, [1, 2], 'true'],
  [{ test: 'isEmpty', text: '' }, undefined, 'true'],
  [{ test: 'isEmpty', text: '' }, null, 'true'],
])('%j of %j is %s', (comparison, previous, verdict) => {
  const check = compileCheck({ expression: printComparison({ path, ...comparison }) });
  expect(check.verdict({ previous, stm: new Map() })).toBe(verdict);
});

test.each(["'a' in previous", "'a' in text(previous) or true", 'text(previous) =='])(
  '%s is more than the form can say',
  (expression) => {
    expect(comparisonIn(expression)).toBeUndefined();
  },
);
