import { compileFlow } from '@signalbox/engine';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { variableProblems } from '../variable-problems.ts';
import { compareBehaviour } from './behaviour/compare-behaviour.ts';
import { proveFlow } from './prove-flow.ts';

const inputs = { amount: { type: 'number', required: true } };
const set = { type: 'set', values: { n: 1 } };
const paying = (when, rest = {}) =>
  sketch({ go: { type: 'trigger' }, pay: set }, { 'go>pay': when }, { inputs, ...rest });

test('a variable is the same throughout a run', () => {
  const flow = sketch({ go: { type: 'trigger' }, a: set, b: set }, { 'go>a': 'env.LIMIT > 5', 'a>b': 'env.LIMIT < 5' });
  expect(proveFlow(flow).problems).toMatchObject([{ rule: 'never-true', at: 'a>b' }]);
});

test('a guarantee must hold whatever an admin sets', () => {
  const guarantees = [
    { id: 'named', step: 'pay', requires: { expression: 'input.amount <= env.LIMIT' } },
    { id: 'assumed', step: 'pay', requires: { expression: 'input.amount <= 50' } },
    { id: 'given', given: { expression: 'env.LIMIT == 9' }, never: ['pay'] },
  ];
  const [named, assumed, given] = proveFlow(paying('input.amount <= env.LIMIT', { guarantees })).guarantees;
  expect([named.status, assumed.status, given.status]).toEqual(['proved', 'broken', 'broken']);
  expect(assumed.witness.env.LIMIT).toBeGreaterThan(50);
  expect(given.witness.env).toEqual({ LIMIT: 9 });
});

test('two versions are compared for any value, and a witness starts both', () => {
  const compare = (...versions) => compareBehaviour(...versions.map((when) => compileFlow(paying(when))));
  expect(compare('input.amount <= env.LIMIT', 'env.LIMIT >= input.amount').same).toBe(true);
  for (const before of ['input.amount <= 50', 'input.amount <= env.OLD']) {
    const { same, differences } = compare(before, 'input.amount <= env.LIMIT');
    expect([same, differences[0].witness.env]).toMatchObject([false, { LIMIT: expect.anything() }]);
  }
});

test('an unknown name gets the nearest, and env with no name is a problem anywhere', () => {
  const [problem, another] = variableProblems(paying('input.amount <= env.LIMT'), ['LIMIT']);
  expect([problem.message, another]).toEqual([expect.stringContaining('Did you mean env.LIMIT?'), undefined]);
  expect(lintFlow(paying("'LIMIT' in env"))).toMatchObject([{ rule: 'unknown-key' }]);
});
