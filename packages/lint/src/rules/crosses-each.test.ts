import { applyEdits } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { errorsOf } from '../lint-flow.ts';
import { sketch } from '../testing/sketch.ts';

const steps = { before: {}, all: { type: 'each', over: 'input.list' }, a: { parent: 'all' }, after: {} };

test.each([
  ['a>after', 'leads out of "all"', ['Connect all to after instead', 'Move after into all', 'Remove the connection']],
  ['before>a', 'leads into "all"', ['Connect before to all instead', 'Remove the connection']],
  ['all>a', 'leads into "all"', ['Remove the connection']],
  ['a>all', 'leads out of "all"', ['Remove the connection']],
])('%s crosses the edge, and each fix leaves no error', (id, words, labels) => {
  const flow = sketch(steps, { [id]: null });
  const problems = errorsOf(flow);
  expect(problems).toMatchObject([{ rule: 'crosses-each', at: id, message: expect.stringContaining(words) }]);
  expect(problems[0].fixes.map(({ label }) => label)).toEqual(labels);
  for (const { edits } of problems[0].fixes) expect(errorsOf(applyEdits(flow, edits))).toEqual([]);
});
