import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking, fixed, found, sketch } from '../testing/sketch.ts';

test.each([{ expression: ' ' }, { rules: { any: [] } }, { question: '\n' }])('%j is an error', (when) => {
  expect(lintFlow(checking(when))).toMatchObject([{ rule: 'empty-condition', severity: 'error', at: 'a>b' }]);
});

test('a label does not stand in for a question', () => {
  const flow = sketch({ a: {}, b: {} }, { 'a>b': { label: 'Urgent', when: { question: '' } } });
  expect(lintFlow(flow)[0].message).toContain('enter a yes/no question');
});

test('a Condition step needs a condition, and a sub-flow does not', () => {
  expect(found('empty-condition', sketch({ a: { type: 'condition' }, b: { type: 'flow' } }))).toMatchObject([
    { at: 'a' },
  ]);
});

test('an empty inner group can be removed', () => {
  const rule = { field: 'stm.a', op: 'exists' };
  expect(fixed('empty-condition', checking({ rules: { all: [{ any: [] }, rule] } }))).toEqual(
    checking({ rules: { all: [rule] } }),
  );
});
