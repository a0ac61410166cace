import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, sketch } from '../testing/sketch.ts';

const routing = (last, by) =>
  sketch({ pick: { type: 'route', by }, a: {}, b: {} }, { 'pick>a': 'input.n > 1', 'pick>b': last });

test.each(['conditions', 'model'])('a route by %s needs an Otherwise, and the fix adds one', (by) => {
  const flow = routing('input.n < 0', by);
  expect(lintFlow(flow)).toMatchObject([{ rule: 'missing-otherwise', severity: 'error', at: 'pick' }]);
  expect(lintFlow(fixed('missing-otherwise', flow))).toEqual([]);
});

test('a last connection with no condition can become the Otherwise', () => {
  expect(fixed('missing-otherwise', routing(null))).toEqual(routing({ exit: 'otherwise' }));
});
