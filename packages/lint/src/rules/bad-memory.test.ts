import { expect, test } from 'vitest';
import { found, sketch } from '../testing/sketch.ts';

const placesIn = (read: object, write: object): unknown[] =>
  found(
    'bad-memory',
    sketch({ read: { type: 'recall', ...read }, write: { type: 'remember', ...write } } as never),
  ).map(({ place }) => place);
const [fields, values] = [{ visits: { type: 'number', default: 0 } }, { visits: 1 }];

test('a value must be written, and for the same kind of owner', () => {
  expect(placesIn({ fields }, { values })).toEqual([]);
  expect(placesIn({ fields }, { values: { visit: 1 } })).toEqual([['fields', 'visits']]);
  expect(placesIn({ fields }, { values, key: 'all' })).toEqual([['fields', 'visits']]);
});

test("a default that can't fit and a name with a dot are pointed at", () => {
  expect(placesIn({ fields: { visits: { type: 'number', default: 'none' } } }, { values })).toEqual([
    ['fields', 'visits', 'default'],
  ]);
  expect(placesIn({}, { values: { 'a.b': 1 } })).toEqual([['values', 'a.b']]);
});
