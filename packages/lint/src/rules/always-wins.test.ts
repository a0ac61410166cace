import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { sketch } from '../testing/sketch.ts';

const fork = (type, first) => sketch({ a: { type }, b: {}, c: {} }, { 'a>b': first, 'a>c': null });

test('an always-connection beside a conditional one is reported at the prompt', () => {
  expect(lintFlow(fork('prompt', 'input.x'))).toMatchObject([
    { rule: 'always-wins', at: 'a', message: expect.stringContaining('"c"') },
  ]);
});

test('not at a task, nor where there is no condition to lose', () => {
  expect(lintFlow(fork('task', 'input.x'))).toEqual([]);
  expect(lintFlow(fork('prompt', null))).toEqual([]);
});
