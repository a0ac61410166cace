import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const placesIn = (fields: object): unknown[] =>
  found('bad-response', sketch({ a: { type: 'respond', ...fields } })).map(({ place }) => place);

test('a status or header that can never be sent is pointed at', () => {
  expect(placesIn({ status: 600 })).toEqual([['status']]);
  expect(placesIn({ status: '{{input.code}}', headers: { 'Set-Cookie': 'a=b' } })).toEqual([['headers', 'Set-Cookie']]);
  expect(placesIn({ status: '404', headers: { 'Retry-After': 5 } })).toEqual([]);
});

test("a Respond can't be in a For each", () => {
  const flow = sketch({ all: { type: 'each', over: 'input.list' }, a: { type: 'respond', parent: 'all' } });
  expect(found('not-in-each', flow)[0]?.message).toContain('one caller to answer');
});
