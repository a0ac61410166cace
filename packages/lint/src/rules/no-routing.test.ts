import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, found, sketch } from '../testing/sketch.ts';

const team = (wire, type = 'subagent') => sketch({ a: { type: 'subagent' }, b: { type } }, { 'a>b': wire });

test.each([null, { routing: { transfer: false } }])('%j allows nothing, until it is fixed', (wire) => {
  expect(found('no-routing', team(wire))).toMatchObject([{ at: 'a>b' }]);
  expect(lintFlow(fixed('no-routing', team(wire)))).toEqual([]);
});

test('any one flag is enough, and an ordinary connection needs none', () => {
  expect(found('no-routing', team({ routing: { delegateBack: true } }))).toEqual([]);
  expect(found('no-routing', team(null, 'task'))).toEqual([]);
});
