import { expect, test } from 'vitest';
import { compileFormula } from './formula.ts';
import { scratchpadOf } from './scope.ts';
import { Failure } from './values.ts';

const scope = { input: { tags: ['a'] }, previous: undefined, stm: scratchpadOf({ fetch: new Failure('timed out') }) };

test('a formula gives a value, nothing or an error', () => {
  expect(compileFormula('input.tags')(scope)).toEqual({ value: ['a'] });
  expect(compileFormula('input.gone')(scope)).toEqual({ value: undefined });
  expect(compileFormula('stm.fetch.body')(scope).error).toBe('fetch.body comes from a step that failed: "timed out"');
  expect(compileFormula('len(')(scope).error).toContain("can't be read");
});
