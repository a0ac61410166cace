import { applyEdits } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { errorsOf } from '../lint-flow.ts';
import { sketch } from '../testing/sketch.ts';

const holding = (type) => sketch({ all: { type: 'each', over: 'input.list' }, a: { type, parent: 'all' } });

test.each(['trigger', 'prompt', 'subagent'])('a body holds no %s, and the fix moves it out', (type) => {
  const problems = errorsOf(holding(type));
  expect(problems).toMatchObject([{ rule: 'not-in-each', at: 'a' }]);
  expect(errorsOf(applyEdits(holding(type), problems[0].fixes[0].edits))).toEqual([]);
});

test.each(['review', 'each', 'flow', 'end'])('it may hold a %s', (type) => {
  expect(errorsOf(holding(type))).toEqual([]);
});

test('one inside another is allowed 16 levels deep', () => {
  const each = (level) => [`e${level}`, { type: 'each', over: '[1]', ...(level > 0 && { parent: `e${level - 1}` }) }];
  const nested = (depth) => sketch(Object.fromEntries([...Array(depth).keys()].map(each)));
  expect(errorsOf(nested(16))).toEqual([]);
  expect(errorsOf(nested(20))).toMatchObject([{ rule: 'not-in-each', at: 'e16' }]);
});
