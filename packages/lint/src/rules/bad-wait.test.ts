import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const problemsOf = (fields) => found('bad-wait', sketch({ rest: { type: 'wait', ...fields } }));

test.each([
  [{ seconds: '2h' }, 'seconds', 'not a number of seconds'],
  [{ seconds: 4e7 }, 'seconds', 'a year'],
  [{ until: 'tomorrow' }, 'until', 'not a time'],
  [{ seconds: '{{input.a}}', until: '{{input.b}}' }, 'until', 'both'],
])('%j always fails', (fields, field, words) => {
  expect(problemsOf(fields)).toMatchObject([{ place: [field], message: expect.stringContaining(words) }]);
});

test.each([{ seconds: 0 }, { seconds: '{{input.a}}' }, { until: '2099-01-01' }, { until: '{{input.b}}' }, {}])(
  '%j is not reported',
  (fields) => expect(problemsOf(fields)).toEqual([]),
);
