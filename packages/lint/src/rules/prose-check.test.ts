import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking } from '../testing/sketch.ts';

test.each([
  ["stm.a == 'Yes'", {}, 'markers or fields'],
  ["'yes' != lower(trim(previous))", {}, 'markers or fields'],
  ["stm.a == '##A##'", { markers: ['##A##'] }, 'contains the marker'],
])('%s gets a hint', (when, step, words) => {
  expect(lintFlow(checking(when, step))).toMatchObject([
    { rule: 'prose-check', severity: 'hint', message: expect.stringContaining(words) },
  ]);
});

test.each([
  ["'Yes' in stm.a", {}],
  ["stm.a == ''", {}],
  ["stm.a.tier == 'pro'", { fields: { tier: { type: 'text' } } }],
])('%s gets none', (when, step) => {
  expect(lintFlow(checking(when, step))).toEqual([]);
});
