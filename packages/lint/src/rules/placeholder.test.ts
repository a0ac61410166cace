import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { stopsRehearsal } from '../problem.ts';
import { proveFlow } from '../proofs/prove-flow.ts';
import { checking } from '../testing/sketch.ts';

const step = { type: 'placeholder', reason: "Python can't run here.", fields: { n: { type: 'number' } } } as const;

test('it is an error that says why, and alone lets a flow be rehearsed', () => {
  const problems = lintFlow(checking('stm.a.n >', step));
  expect(problems.filter((problem) => !stopsRehearsal(problem))).toMatchObject([
    { rule: 'placeholder', severity: 'error', at: 'a', message: expect.stringContaining(step.reason) },
  ]);
  expect(problems.filter(stopsRehearsal)).toMatchObject([{ rule: 'syntax' }]);
});

test('later steps are checked against its fields', () => {
  expect(lintFlow(checking('stm.a.m > 1', step)).map(({ rule }) => rule)).toEqual(['placeholder', 'unknown-key']);
});

test('the analyser finds a dead branch after it, and does not go by its made-up values', () => {
  const prove = (when: string) => proveFlow(checking(when, step));
  expect(prove('stm.a.n > 5 and stm.a.n < 2')).toMatchObject({ problems: [{ rule: 'never-true' }], notProved: [] });
  expect(prove('stm.a.n > 5')).toMatchObject({ problems: [], notProved: [] });
});
