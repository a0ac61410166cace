import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, found, sketch } from '../testing/sketch.ts';

const leaving = (a, exit) => sketch({ a, b: {} }, { 'a>b': exit ? { exit } : null });

test("a connection on none of its step's exits can be put on one", () => {
  const condition = { type: 'condition', when: { expression: 'input.x' } };
  expect(fixed('no-exit', leaving(condition), 1)).toEqual(leaving(condition, 'no'));
  expect(fixed('no-exit', leaving({ type: 'review' }, 'yes'))).toEqual(leaving({ type: 'review' }, 'approved'));
  expect(lintFlow(leaving(condition, 'no'))).toEqual([]);
});

test('nothing leaves an end', () => {
  expect(found('no-exit', leaving({ type: 'end' }))).toMatchObject([{ at: 'a>b', severity: 'warning' }]);
});
