import { expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { fixed, found, sketch } from '../testing/sketch.ts';

test.each(['a>gone', 'gone>a'])('the connection %s is an error, and can be removed', (id) => {
  const flow = sketch({ a: {} }, { [id]: null });
  expect(lintFlow(flow)).toMatchObject([
    { rule: 'broken-reference', severity: 'error', at: id, message: expect.stringContaining('"gone"') },
  ]);
  expect(fixed('broken-reference', flow)).toEqual(sketch({ a: {} }));
});

test('steps and connections share one set of ids, and agents have their own', () => {
  expect(found('broken-reference', sketch({ a: {}, b: {} }, { 'a>b': { id: 'b' } }))).toMatchObject([{ at: 'b' }]);
  expect(
    found('broken-reference', sketch({ a: {} }, {}, { agents: [{ id: 'clerk' }, { id: 'clerk' }] })),
  ).toMatchObject([{ at: 'a' }]);
  expect(lintFlow(sketch({ clerk: {} }))).toEqual([]);
});

test('a misspelt agent is fixed', () => {
  expect(fixed('broken-reference', sketch({ a: { agent: 'clrek' } }))).toEqual(sketch({ a: {} }));
});
