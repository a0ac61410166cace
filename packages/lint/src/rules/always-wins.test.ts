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

test('after a prompt, it is reported where it keeps another connection from ever speaking', () => {
  const bye = (message) => ({ type: 'end', message });
  const after = (toB, c) =>
    lintFlow(
      sketch(
        { ask: { type: 'prompt' }, a: { type: 'set' }, b: bye('B'), c },
        { 'ask>a': 'input.x', 'a>b': toB, 'a>c': 'input.y' },
      ),
    ).filter(({ rule }) => rule === 'always-wins');
  expect(after(null, bye('C'))).toMatchObject([{ at: 'a', message: expect.stringContaining('never to "c"') }]);
  expect(after(null, bye())).toEqual([]);
  expect(after('input.z', bye('C'))).toEqual([]);
});
