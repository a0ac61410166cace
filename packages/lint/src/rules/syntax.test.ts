import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { checking, fixed, found, sketch } from '../testing/sketch.ts';

test('a slip is an error at its characters, and its fix mends the flow', () => {
  const flow = checking("'x' in stm.a && true");
  expect(lintFlow(flow)).toMatchObject([
    { rule: 'syntax', severity: 'error', at: 'a>b', place: ['when'], range: { start: 13, end: 15 } },
  ]);
  expect(fixed('syntax', flow)).toEqual(checking("'x' in stm.a and true"));
});

test('each broken rule is pointed at', () => {
  const flow = checking({
    rules: {
      all: [
        { field: 'a', op: 'exists' },
        { field: 'stm.a', op: 'less_than', value: 'ten' },
      ],
    },
  });
  expect(found('syntax', flow).map(({ place }) => place)).toEqual([
    ['when', 'rules', 'all', 0],
    ['when', 'rules', 'all', 1],
  ]);
  expect(fixed('syntax', flow).connections[0].when.rules.all[0].field).toBe('stm.a');
});

test('every place that holds a condition is checked', () => {
  const when = { expression: '1 <' };
  const flow = sketch(
    {
      a: { type: 'condition', when },
      b: { type: 'flow', when },
      c: { type: 'review', path: [{ if: { expression: 'true' }, else: [{ if: when }] }] },
    },
    { 'b>c': { back: { when } }, 'gone>c': { when } },
  );
  expect(found('syntax', flow).map(({ at, place }) => [at, ...place].join(' '))).toEqual([
    'a when',
    'b when',
    'c path 0 else 0 if',
    'b>c back when',
    'gone>c when',
  ]);
});
