import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking, fixed, sketch } from '../testing/sketch.ts';

const fields = { n: { type: 'number' }, t: { type: 'text' }, ok: { type: 'boolean' }, tags: { type: 'list' } };
const typed = (when) => checking(when, { fields });

test.each([
  ['stm.a.t > 5', 'number(stm.a.t) > 5'],
  ["stm.a.n == '5'", 'stm.a.n == 5'],
  ["stm.a.ok != 'true'", 'stm.a.ok != true'],
  ["'urgent' in stm.a", "'urgent' in text(stm.a)"],
  ["'5' in stm.a.n", "'5' in text(stm.a.n)"],
  ['5 in stm.a.t', "'5' in stm.a.t"],
  ["startsWith(previous.n, '5')", "startsWith(text(previous.n), '5')"],
])('%s is fixed as %s', (wrong, right) => {
  expect(fixed('type-mismatch', typed(wrong))).toEqual(typed(right));
  expect(lintFlow(typed(right))).toEqual([]);
});

test.each(['stm.a.tags > input.x', "stm.a.n in ['1', null]", "len(stm.a.t) == 'long'", 'stm.a.t < null'])(
  '%s is a mismatch',
  (when) => {
    expect(lintFlow(typed(when))).toMatchObject([{ rule: 'type-mismatch', severity: 'warning', at: 'a>b' }]);
  },
);

test.each(['stm.a.n == null', "'n' in stm.a", "stm.a.n in ['1', 1]", '1 in stm.a.tags', 'input.x > stm.a.t'])(
  '%s is not',
  (when) => {
    expect(lintFlow(typed(when))).toEqual([]);
  },
);

test("a rule's value is recast", () => {
  const rule = (value) => typed({ rules: { all: [{ field: 'stm.a.n', op: 'not_equals', value }] } });
  expect(fixed('type-mismatch', rule('5'))).toEqual(rule(5));
});

test('a key that is written as two kinds may be either', () => {
  const set = (k) => ({ type: 'set', values: { k } });
  expect(lintFlow(sketch({ a: set('x'), b: set(1), c: {} }, { 'a>b': null, 'b>c': 'stm.k > 0' }))).toEqual([]);
});
