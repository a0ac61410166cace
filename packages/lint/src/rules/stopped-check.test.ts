import { expect, test } from 'vitest';
import { checking, fixed, found, sketch } from '../testing/sketch.ts';

const look = { type: 'action', tool: 'look', onFailure: 'stop' };

test.each(['stm.a.errorStatus == 404', 'exists(previous.errorBody)'])('%s is never checked on a failure', (check) => {
  expect(found('stopped-check', checking(check, look))).toMatchObject([{ at: 'a>b' }]);
  expect(found('stopped-check', fixed('stopped-check', checking(check, look)))).toEqual([]);
});

test('a check after a Failure connection is fine', () => {
  const wires = { 'a>why': { when: { result: 'failure' } }, 'why>b': 'previous.errorStatus == 404' };
  expect(found('stopped-check', sketch({ a: look, why: { type: 'join' }, b: {} }, wires))).toEqual([]);
});
