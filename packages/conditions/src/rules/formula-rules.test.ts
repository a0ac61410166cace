import { expect, test } from 'vitest';
import { compileCheck, parseCheck } from '../check.ts';
import { rewritePaths } from '../editing/rewrite.ts';
import { describeCheck } from '../words/sentence.ts';
import { OPERATORS } from './operators.ts';

const checkOf = (op, formula, rest = {}) => ({ rules: { all: [{ field: 'input.total', op, formula, ...rest }] } });
const decide = (check, input) => compileCheck(check).decide({ input, previous: undefined, stm: new Map() });

test('a rule compares a field with a formula, and says so', () => {
  const check = checkOf('greater_than', 'input.order * 1.02');
  expect(describeCheck(check)).toBe('total is over order × 1.02');
  expect(decide(check, { total: 1030, order: 1000 })).toEqual({
    verdict: 'true',
    reason: 'total is 1,030, which is over 1,020 (order × 1.02)',
  });
  expect(decide(check, { total: 1030, order: 'x' }).verdict).toBe('undecided');
  expect(decide(checkOf('equals', 'input.order + 0'), { total: 5, order: 5 }).reason).toBe(
    'total is 5, the same as order + 0',
  );
});

test.each(Object.keys(OPERATORS).filter((op) => OPERATORS[op].against))('%s is false where a side is missing', (op) => {
  for (const input of [{}, { total: '' }, { order: '' }])
    expect(decide(checkOf(op, 'input.order'), input).verdict).toBe('false');
});

test.each([
  [checkOf('equals', ' '), 'needs a field or a formula'],
  [checkOf('equals', '1 +'), 'Expected a value'],
  [checkOf('equals', '1', { value: 1 }), 'not both'],
  [checkOf('exists', '1'), 'takes no value'],
  [checkOf('contains_any', '[1]'), 'not a formula'],
])('a faulty one is told of in its row (%#)', (check, words) => {
  expect(parseCheck(check).faults).toMatchObject([{ rule: ['all', 0], message: expect.stringContaining(words) }]);
});

test('a rename reaches its formula', () => {
  const toSum = ({ keys }) => (keys[0] === 'order' ? { root: 'input', keys: ['sum'] } : undefined);
  expect(rewritePaths(checkOf('equals', 'input.order*2'), toSum)).toEqual(checkOf('equals', 'input.sum*2'));
});
