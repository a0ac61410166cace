import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { sketch } from '../testing/sketch.ts';

const problemsOf = (args: object) =>
  lintFlow(sketch({ a: { type: 'action', tool: 'postgres', args } })).filter(({ rule }) => rule === 'bad-sql');

test('a placeholder that can be no parameter is reported', () => {
  expect(problemsOf({ sql: 'SELECT 1 ORDER BY {{input.column}}' })).toMatchObject([
    { at: 'a', place: ['args', 'sql'] },
  ]);
  expect(problemsOf({ sql: 'SELECT $2, {{input.a}}', parameters: [1] })).toHaveLength(1);
  expect(problemsOf({ sql: 'SELECT $2, {{input.a}}', parameters: '{{input.list}}' })).toEqual([]);
});
